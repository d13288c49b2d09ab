import os

from harness import PROGRAMS, ProgramTest

BUILD = PROGRAMS.parent


class Install(ProgramTest):
    def test_everything_lands_under_the_prefix_and_runs_there(self):
        self.env["DESTDIR"] = str(self.dir / "root")
        self.succeeds(self.spawn("cmake", "--install", BUILD, "--prefix", "/opt/toy"))
        prefix = self.dir / "root/opt/toy"
        files = [path for path in (self.dir / "root").rglob("*") if path.is_file()]
        self.assertEqual([path for path in files if not path.is_relative_to(prefix)], [])

        programs = [path for path in files if os.access(path, os.X_OK)]
        self.assertIn(prefix / "bin/lullabyctl", programs)
        for program in programs:
            self.assertEqual(program.parent, prefix / "bin")
            self.assertIn(program.name, self.succeeds(self.spawn(program, "--version")).out)


class Packages(ProgramTest):
    def test_they_hold_the_service_and_lintian_finds_no_error(self):
        self.succeeds(self.spawn("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.dir))
        [server] = self.dir.glob("lullaby-server_*.deb")
        self.succeeds(self.spawn("dpkg-deb", "--extract", server, "root"))
        for path in ("etc/default/lullaby-server", "lib/systemd/system/lullaby-server.service", "usr/sbin/lullabyctl"):
            self.assertTrue((self.dir / "root" / path).is_file(), path)

        lintian = self.spawn("lintian", "--fail-on", "error", *self.dir.glob("*.deb"))
        self.assertEqual(lintian.process.wait(), 0, lintian.out + lintian.err)
