"""The lobby and a shared run use these to leave a session, and to show the host's pictures."""

from game.i18n import _
from game.net.client import Client
from game.net.server import Server
from game.net.session import Session
from game.ui.app.pack_files import use_pack_files
from game.ui.app.window import App
from game.ui.dialogs.question_view import QuestionView
from game.ui.widgets.widgets import Action


def ask_before_leaving(app: App, session: Session, leave: Action) -> None:
    """Leave a session. It asks first if others are there, since a stray press would part the group."""
    if isinstance(session, Server):
        question = _("End the game for everyone?") if session.connections else ""
    else:
        question = _("Leave your friends?") if isinstance(session, Client) and session.is_connected else ""
    if question:
        app.push(QuestionView(app, question, [(_("Leave"), leave), (_("Stay"), None)]))
    else:
        leave()


def end_session(app: App, session: Session) -> None:
    session.close()
    app.on_fault = app.input.open_chat = None
    app.set_shared(False)


def use_hosts_pictures(client: Client) -> None:
    use_pack_files(client.pictures)
