"""Runs the real apt, confined to a scratch folder with a repository of one package."""

import fcntl
import hashlib

from harness import ROOT, ProgramTest, wait_until


class Toolchain(ProgramTest):
    def setUp(self):
        super().setUp()
        for folder in ("repo", "etc/apt/apt.conf.d", "etc/apt/preferences.d", "etc/apt/sources.list.d", "var/log/apt",
                       "var/lib/apt/lists/partial", "var/cache/apt/archives/partial", "var/lib/dpkg"):
            (self.dir / folder).mkdir(parents=True)
        self.write("var/lib/dpkg/status", "")
        self.write("repo/toy.deb", "toy")
        self.write("repo/Packages", "Package: lullaby-toy\nVersion: 1\nArchitecture: all\nFilename: toy.deb\n"
                                    f"Size: 3\nSHA256: {hashlib.sha256(b'toy').hexdigest()}\n")
        self.write("etc/apt/sources.list", f"deb [trusted=yes] copy:{self.dir}/repo ./\n")
        self.write("dpkg", f'#!/bin/sh\necho "$@" >>{self.dir}/dpkg.log\n').chmod(0o755)
        self.env["APT_CONFIG"] = str(self.write("apt.conf", f"""
            Dir "{self.dir}"; Dir::State::status "{self.dir}/var/lib/dpkg/status"; Dir::Bin::dpkg "{self.dir}/dpkg";
            APT::Sandbox::User "root";
        """))

    def write(self, name, text):
        (self.dir / name).write_text(text)
        return self.dir / name

    def call(self, *words):
        script = 'set -euo pipefail; source "$0"; sudo() { "$@"; }; "$@"'
        return self.spawn("bash", "-c", script, ROOT / "deploy/toolchain.sh", *words)

    def assert_waits_for(self, lock):
        with (self.dir / lock).open("w") as held:
            fcntl.lockf(held, fcntl.LOCK_EX)
            need = self.call("need", "lullaby-toy")
            wait_until(lambda: "waiting for" in need.err or need.process.poll() is not None, "a word on the lock")
            self.assertIsNone(need.process.poll(), need.err)
        self.succeeds(need)
        self.assertRegex((self.dir / "dpkg.log").read_text(), "--unpack .*lullaby-toy")

    def test_it_waits_for_another_update(self):
        self.assert_waits_for("var/lib/apt/lists/lock")

    def test_it_waits_for_another_download(self):
        self.assert_waits_for("var/cache/apt/archives/lock")

    def test_it_waits_for_another_install(self):
        self.assert_waits_for("var/lib/dpkg/lock-frontend")

    def test_it_does_not_wait_on_any_other_failure(self):
        (self.dir / "repo/toy.deb").unlink()
        need = self.call("need", "lullaby-toy")
        self.assertEqual(need.wait(), 1)
        self.assertRegex(need.err, "(?s)Failed to fetch.*they were not installed")

    def test_the_page_is_left_out_if_its_tools_cannot_be_had(self):
        build = self.succeeds(self.call("eval", 'web_packages=(lullaby-no-such); build_page; echo "[$page_dir]"'))
        self.assertEqual(build.out, "[]\n")
        self.assertIn("the web page is left out", build.err)

    def test_copying_the_page_leaves_out_the_twins_and_deletes_nothing(self):
        for name in ("page/index.html", "page/a-1.js", "page/a-1.js.gz", "my site/mine.txt"):
            (self.dir / name).parent.mkdir(exist_ok=True)
            self.write(name, name)
        self.assertIn("my site", self.succeeds(self.call("eval", "page_dir=page; copy_page 'my site'")).err)
        self.assertEqual({file.name for file in (self.dir / "my site").iterdir()}, {"index.html", "a-1.js", "mine.txt"})

    def test_source_lists_follow_both_formats_and_keep_their_keys(self):
        self.write("etc/apt/sources.list", "deb [signed-by=/k] file:/a one main\ndeb-src file:/a one main\n# deb x\n")
        self.write("etc/apt/sources.list.d/b.sources", "Types: deb deb-src\nURIs: file:/b\nSigned-By: /k\n")
        self.write("etc/apt/sources.list.d/c.list.disabled", "deb file:/c one main\n")
        (self.dir / "made").mkdir()
        self.succeeds(self.call("write_source_lists", "made"))
        self.assertEqual({file.name: file.read_text() for file in (self.dir / "made").iterdir()},
                         {"sources.list": "deb-src [signed-by=/k] file:/a one main\n# deb x\n",
                          "b.sources": "Types: deb-src\nURIs: file:/b\nSigned-By: /k\n"})
