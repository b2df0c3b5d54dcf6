// Bitter Depths for Tiled: saving a map lists its problems in the Issues view, and a double click goes to each.
// `bitter-depths tiled update` writes this file afresh.

(function () {
    // The program that runs the game, and its first arguments.
    const PROGRAM = [];
    const KEPT_PROBLEMS = FileInfo.joinPaths(FileInfo.path(__filename), ".problems.json");
    const KEPT_MILLISECONDS = 10000;
    let shown = [];

    function check(file) {
        const game = new Process();
        try {
            game.codec = "UTF-8";
            game.exec(PROGRAM[0], PROGRAM.slice(1).concat(["tiled", "problems", file]), false);
            return JSON.parse(game.readStdOut()).problems;
        } catch (error) {
            const message = `The map was not checked, because ${PROGRAM[0]} did not answer. `;
            return [{ severity: "warning", message: message + "Run “bitter-depths tiled update” in the project's folder." }];
        } finally {
            game.close();
        }
    }

    function objectsIn(group) {
        let objects = [];
        for (let index = 0; index < group.layerCount; index++) {
            const layer = group.layerAt(index);
            objects = objects.concat(layer.isGroupLayer ? objectsIn(layer) : layer.isObjectLayer ? layer.objects : []);
        }
        return objects;
    }

    // A problem of the story names only a cell. A tile object hangs from its bottom left corner.
    function standsOn(object, cell, map) {
        const x = object.x + object.width / 2;
        const y = object.y + (object.tile ? -object.height : object.height) / 2;
        return Math.floor(x / map.tileWidth) === cell[0] && Math.floor(y / map.tileHeight) === cell[1];
    }

    function goTo(problem) {
        const map = tiled.open(problem.map);
        const isMeant = (each) => (problem.object ? each.id === problem.object : problem.cell && standsOn(each, problem.cell, map));
        const object = objectsIn(map).find(isMeant);
        if (object) {
            map.currentLayer = object.layer;
        }
        map.selectedObjects = object ? [object] : [];
        if (problem.cell) {
            const [x, y] = problem.cell;
            if (!object) {
                map.selectedArea.set(Qt.rect(x, y, 1, 1));
            }
            tiled.mapEditor.currentMapView.centerOn((x + 0.5) * map.tileWidth, (y + 0.5) * map.tileHeight);
        }
    }

    function show(problems) {
        for (const problem of problems.filter((each) => !shown.includes(each.message))) {
            // Tiled ties an issue to the script only if it has a function, and otherwise never clears it.
            const onClick = () => problem.map && goTo(problem);
            if (problem.severity === "error") {
                tiled.error(problem.message, onClick);
            } else {
                tiled.warn(problem.message, onClick);
            }
            shown.push(problem.message);
        }
    }

    // A script cannot take an issue back. But Tiled clears them all and loads the script again when a file in
    // this folder changes, so the problems that remain are handed over in such a file.
    function showInPlaceOfOthers(problems) {
        const file = new TextFile(KEPT_PROBLEMS, TextFile.WriteOnly);
        file.codec = "UTF-8";
        file.write(JSON.stringify({ time: Date.now(), problems: problems }));
        file.commit();
    }

    function showKeptProblems() {
        if (File.exists(KEPT_PROBLEMS)) {
            const file = new TextFile(KEPT_PROBLEMS, TextFile.ReadOnly);
            file.codec = "UTF-8";
            const kept = JSON.parse(file.readAll());
            file.close();
            show(Date.now() - kept.time < KEPT_MILLISECONDS ? kept.problems : []);
        }
    }

    tiled.assetSaved.connect((asset) => {
        if (asset.isTileMap) {
            const problems = check(asset.fileName);
            if (shown.every((message) => problems.some((each) => each.message === message))) {
                show(problems);
            } else {
                showInPlaceOfOthers(problems);
            }
        }
    });
    showKeptProblems();
})();
