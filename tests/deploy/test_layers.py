import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT


class Layers(unittest.TestCase):
    def complaint_about(self, **files):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder, text in files.items():
            (root / "core" / folder).mkdir(parents=True)
            (root / "core" / folder / "file.hpp").write_text(text + "\n")
        check = subprocess.run(["cmake", f"-DROOT={root}", f"-DLAYER={root}/core", "-DALLOWED=core,shared",
                                "-DPORTABLE=ON", "-P", ROOT / "deploy/cmake/check_layer.cmake"],
                               capture_output=True, text=True)
        self.assertEqual(check.returncode != 0, check.stderr != "")
        return check.stderr

    def test_a_layer_reaches_only_what_it_may(self):
        self.assertEqual(self.complaint_about(a='#include "core/b/file.hpp"\n#include <vector>',
                                              b='#include "shared/base/time.hpp"'), "")
        for line in ('#include "desktop/window.hpp"', "#include <thread>", "#include <SFML/Graphics.hpp>",
                     "#include <unistd.h>", "auto now = std::chrono::steady_clock::now();"):
            self.assertIn("may not use", self.complaint_about(a=line))

    def test_folders_may_not_include_each_other_in_a_circle(self):
        self.assertIn("circle", self.complaint_about(a='#include "core/b/file.hpp"', b='#include "core/c/file.hpp"',
                                                     c='#include "core/a/file.hpp"'))
