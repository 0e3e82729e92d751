"""Runs the built program in a folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ORDO = os.environ.get("ORDO", str(ROOT / "build" / "ordo"))


def strict_json(text):
    def refuse(name):
        raise ValueError(f"{name} is not JSON")

    return json.loads(text, parse_constant=refuse)


class OrdoTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="test-ordo-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def environment(self, changes=None):
        cache = str(Path(ORDO).parent / "test-cache")
        return {**os.environ, "XDG_CACHE_HOME": cache, **(changes or {})}

    def ordo(self, *arguments, status=0, stdin="", env=None):
        """Asserts the exit status, unless it is None."""
        result = subprocess.run(
            [ORDO, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment(env),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout[-3000:] + result.stderr)
        return result

    def ordo_json(self, *arguments, **options):
        return strict_json(self.ordo(*arguments, "--json", **options).stdout)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
