"""A checkout as Git for Windows makes it."""

import os
import unittest

from support import ROOT, CommandTest


@unittest.skipUnless((ROOT / ".git").exists(), "this is no clone")
class Checkout(CommandTest):
    def test_autocrlf_changes_no_byte(self):
        for setting in ("true", "false"):
            git = "git", "-C", ROOT, "-c", f"core.autocrlf={setting}"
            self.run_command(*git, "checkout-index", "--all", f"--prefix={self.folder / setting}{os.sep}")
        self.run_command("diff", "--recursive", "--brief", "true", "false")
        self.assertIn(b"\r\n", b"".join(file.read_bytes() for file in (self.folder / "true/corpus/causes/open").iterdir()))
