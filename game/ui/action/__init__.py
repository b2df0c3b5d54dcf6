"""Action's View is made of these parts: the aim, the heroes' controls and the labels of its prompts."""
