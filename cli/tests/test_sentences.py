"""The two catalogues of sentences agree with each other, and with the code that says them."""

import json
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGLISH, KOREAN = (json.loads((ROOT / "sentences" / name).read_text()) for name in ("en.json", "ko.json"))
FOLDERS = "api board cli explain fuzz harness properties sentences solutions support web/core web/runtime web/src".split()
SOURCE = "\n".join(path.read_text() for folder in FOLDERS for path in (ROOT / folder).rglob("*.*")
                   if path.suffix in (".cpp", ".hpp", ".py", ".ts", ".html") and not path.stem.endswith("_test") and "tests" not in path.parts)


class Sentences(unittest.TestCase):
    def test_each_has_its_korean_with_no_argument_that_the_english_lacks(self):
        self.assertEqual(list(ENGLISH), list(KOREAN))
        for name, english in ENGLISH.items():
            self.assertTrue(re.search("[가-힣]", KOREAN[name]) or not re.search("[a-z]{3}", english), name)
            self.assertLessEqual(set(re.findall(r"\{\d\}", KOREAN[name])), set(re.findall(r"\{\d\}", english)), name)
            self.assertNotIn("{", re.sub(r"\{\d\}", "", english + KOREAN[name]), name)

    def test_the_code_says_just_those(self):
        groups = "|".join({name.split(".")[0] for name in ENGLISH})
        named = set(re.findall(rf'"((?:{groups})\.[a-z0-9-]+)[" ]', SOURCE)) | {"start"}
        files = {name for name in named if name.endswith((".cpp", ".svg", ".js", ".css", ".txt"))}
        self.assertEqual(named - files - set(ENGLISH), set())
        # The end of some is a name that findings or the command line use, or one of a few choices.
        beginnings = tuple(re.findall(rf'["`]((?:{groups})\.[a-z-]*)(?:"\)? \+|\$)', SOURCE))
        self.assertEqual({name for name in ENGLISH if name not in named and not name.startswith(beginnings)}, set())


if __name__ == "__main__":
    unittest.main()
