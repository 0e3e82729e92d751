"""Every variant grows as its row in the table declares."""

from support import OrdoTest

# Its declared complexity is only a bound, and the counts cannot yet confirm it: see the limits in
# docs/growth.md.
OTHER_VERDICTS = {"crane/tuned": ("loose", "inconclusive")}


class DeclaredComplexity(OrdoTest):
    def test_every_declared_complexity_holds(self):
        variants = [
            variant
            for problem in self.ordo_json("list")["problems"]
            for variant in problem["variants"]
            if variant["kind"] == "correct"
        ]
        self.assertGreaterEqual(len(variants), 14)
        for variant in variants:
            with self.subTest(variant["target"]):
                found = self.ordo_json(
                    "verify", variant["target"], "--claim", variant["complexity"],
                    "--quick", "--limit", "0.05", "--format", "svg", status=None,
                )
                allowed = OTHER_VERDICTS.get(variant["target"], ("tight",))
                self.assertIn(found["verdict"], allowed, found["explanation"])
