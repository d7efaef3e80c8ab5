"""Runs the shell commands that the manual shows, each page's in order, seeded and with short times."""

import os
import re
import shutil

from support import BUILD, PINCHECK, ROOT, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FAULTY = ROOT / "corpus/causes/open/16.cpp"


def commands_in(page):
    blocks = re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text())
    lines = "".join(blocks).replace("\\\n", "").splitlines()
    return [command for line in lines if (command := re.sub(r"(^|\s)# .*", "", line).strip())]


def shortened(command):
    return re.sub(r"--boards \d+", "--boards 2000", re.sub(r"--time \S+", "--time 1s", command))


def seeded(command):
    return command if "--seed" in command else re.sub(r"pincheck (test|crosscheck|fuzz run)\b", r"\g<0> --seed 1", command)


def exit_code_of(command):
    judges = re.search(r"pincheck (test|recheck|crosscheck|fuzz run) ", command)
    return 1 if judges and re.search(r"my\.cpp|내풀이|/wrong/|/causes/|--fault ", command) else 0


class Manual(CommandTest):
    def checkout_for(self, page):
        folder = self.folder / page.name
        shutil.copytree(ROOT / "corpus", folder / "corpus")
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "build").mkdir()
        (folder / "build/release").symlink_to(BUILD)
        (folder / "pincheck").symlink_to(PINCHECK)
        for name in ("my.cpp", "내풀이.cpp"):
            shutil.copy(FAULTY, folder / name)
        return folder

    def test_commands(self):
        self.assertGreater(sum(len(commands_in(page)) for page in PAGES), 30)
        for page in PAGES:
            folder = self.checkout_for(page)
            for command in commands_in(page):
                with self.subTest(page=page.name, command=command):
                    # These are CI itself, or take as long.
                    if script := re.search(r"(?:^|\s)(ci/\S+)", command):
                        self.assertTrue(os.access(ROOT / script[1], os.X_OK))
                        continue
                    self.run_command("bash", "-c", seeded(shortened(command)), code=exit_code_of(command), cwd=folder,
                                     env={**os.environ, "HOME": str(folder), "CMAKE_GENERATOR": "Ninja"})

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{target}#{anchor}"):
                    file = page.parent / target if target else page
                    self.assertTrue(file.exists())
                    headings = re.findall(r"(?m)^#+ (.*)", file.read_text()) if anchor else [""]
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings])
