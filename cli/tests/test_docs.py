"""Runs the commands that the manual shows, each page's in order, seeded and with short times, and compares what they print."""

import os
import re
import shutil

from support import BUILD, FULL_SAMPLES, PINCHECK, ROOT, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# The second goes on from the first.
ENGINE_GUIDES = [ROOT / "docs/guides/property-tests.md", ROOT / "docs/guides/campaigns.md"]
FAULTY = ROOT / "corpus/causes/open/16.cpp"


def commands_in(page):
    """Each with the lines that are shown under it."""
    commands = []
    for language, block in re.findall(r"(?ms)^```(sh|console)\n(.*?)^```", page.read_text()):
        for line in block.replace("\\\n", "").splitlines():
            if language == "sh" or line.startswith("$ "):
                commands.append((line.removeprefix("$ "), []))
            else:
                commands[-1][1].append(line)
    return commands


def shortened(command):
    command = re.sub(r"--boards \d+", "--boards 2000", re.sub(r"--time \S+", "--time 1s", command))
    # A busy machine must not change what is printed.
    return re.sub(r"pincheck test\b", r"\g<0> --minimize-time 10m", command.replace(" --fix", " --fix --fix-time 10m"))


def seeded(command):
    return command if "--seed" in command else re.sub(r"pincheck (test|crosscheck|fuzz run)\b", r"\g<0> --seed 1", command)


def exit_code_of(command):
    # Only the Korean page leaves it unsaid, since its reader's own file may well pass.
    stated = re.search(r"# exits (\d+)", command)
    return int(stated[1]) if stated else 1 if re.search(r"pincheck .*내풀이", command) else 0


def pattern_of(shown):
    """A line of three dots stands for any lines. What differs from run to run is left open."""
    varying = r"[\d.]+ m?s\b|[\d,]+(?= boards in)|/home/me/pincheck"
    lines = (r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, re.split(varying, line))) + r"\n" for line in shown)
    return r"\A\n?" + "".join(lines) + r"\n?\Z"


class Manual(CommandTest):
    def follow(self, *pages):
        folder = self.folder / pages[0].relative_to(ROOT)
        shutil.copytree(ROOT / "corpus", folder / "corpus")
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "build").mkdir()
        (folder / "build/release").symlink_to(BUILD)
        (folder / "pincheck").symlink_to(PINCHECK)
        shutil.copy(FAULTY, folder / "내풀이.cpp")
        for command, shown in (each for page in pages for each in commands_in(page)):
            with self.subTest(command):
                # These are CI itself, or take as long.
                if script := re.match(r"(?:\S+=\S+ )*(ci/\S+)", command):
                    self.assertTrue(os.access(ROOT / script[1], os.X_OK))
                    continue
                output = self.run_command("bash", "-c", seeded(shortened(command)), code=exit_code_of(command), cwd=folder,
                                          env={**os.environ, "HOME": str(folder), "CMAKE_GENERATOR": "Ninja"}).stdout
                self.assertTrue(not shown or re.match(pattern_of(shown), output), output)

    def test_the_guides_to_an_own_engine(self):
        self.follow(*ENGINE_GUIDES)

    def test_the_other_pages(self):
        self.assertGreater(sum(len(commands_in(page)) for page in PAGES), 30)
        self.assertGreater(sum(bool(shown) for page in PAGES for _, shown in commands_in(page)), 10)
        for page in PAGES:
            shows_output = any(shown for _, shown in commands_in(page))
            if page not in ENGINE_GUIDES and (shows_output or FULL_SAMPLES):
                self.follow(page)

    def test_links(self):
        for page in [*PAGES, ROOT / "CHANGELOG.md"]:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{target}#{anchor}"):
                    file = page.parent / target if target else page
                    self.assertTrue(file.exists())
                    headings = re.findall(r"(?m)^#+ (.*)", file.read_text()) if anchor else [""]
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings])
