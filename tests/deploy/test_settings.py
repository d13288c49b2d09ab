import json

from harness import ProgramTest


class Settings(ProgramTest):
    def config(self, text):
        (self.dir / "conf").write_bytes(text.encode())
        return "conf"

    def assert_threads(self, count, *arguments):
        server = self.serve(*arguments)
        self.assertIn(f"with {count} threads", server.err)
        self.stop(server)

    def test_a_flag_outranks_the_environment_which_outranks_the_file(self):
        self.env["LULLABY_CONFIG"] = self.config("threads = 3")
        self.assert_threads(3)
        self.env["LULLABY_THREADS"] = "4"
        self.assert_threads(4)
        self.assert_threads(5, "--threads", 5)

    def test_a_file_reads_the_same_as_people_type_and_save_it(self):
        typed = ('\ufeff# Ours\r\n\r\naddress = ws://[::1]:9  # No quotes\r\n\topen="true"\r\n'
                 "max_rooms = 1\r\nproxy = 192.0.2.1, 192.0.2.2")
        self.assertIn("http://[::1]:9/rooms/home", self.serve("--config", self.config(typed)).out)

    def test_an_empty_value_does_not_open_the_server(self):
        server = self.serve("--config", self.config("open =\n"))
        self.assert_refused(self.ctl("watch", server.address + "/rooms/home"), "needs a key")

    def test_a_bad_line_is_refused_by_its_number(self):
        for line, cause in (("colour = red", "no setting called colour"), ("open", "expected NAME = VALUE"),
                            ("threads = 2", "already set")):
            conf = self.config(f"threads = 1\n{line}\n")
            server = self.start("lullaby-server", "--listen", "127.0.0.1:0", "--config", conf)
            self.assert_refused(server, f"line 2 .*{cause}")


class LinksFollowTheSettings(ProgramTest):
    def write(self, name, text):
        (self.dir / name).write_bytes(text.encode())
        return self.dir / name

    def play_link(self, *arguments, command="invite"):
        return json.loads(self.succeeds(self.ctl(command, "home", "--json", *arguments)).out)["play"]

    def assert_address(self, address, *arguments):
        self.assertEqual(self.play_link(*arguments).partition("/rooms/")[0], address)

    def test_the_services_files_lead_to_its_secret_and_port(self):
        server = self.serve()
        conf = self.write("conf", f"threads = 1\nstate_dir = {self.state}\nlisten = {server.authority}\n")
        self.env["LULLABY_ENV_FILE"] = str(self.write("env", f"LULLABY_PROXY=a, b\nLULLABY_CONFIG={conf}\n"))
        old = self.play_link()
        self.assertEqual(old, self.links(server)["play"])
        new = self.play_link(command="revoke")
        self.assertNotEqual(new, old)
        self.assertEqual(new, self.links(server)["play"])

    def test_each_source_outranks_the_one_before(self):
        self.assert_address("ws://127.0.0.1:7707")
        self.env["LULLABY_LISTEN"] = "[::1]:1"
        self.assert_address("ws://[::1]:1")
        self.env["LULLABY_CONFIG"] = str(self.write("conf", "address = ws://config:2"))
        self.assert_address("ws://config:2")
        self.env["LULLABY_ENV_FILE"] = str(self.write("env", "LULLABY_ADDRESS=ws://service:3"))
        self.assert_address("ws://service:3")
        self.env["LULLABY_ADDRESS"] = "ws://environment:4"
        self.assert_address("ws://environment:4")
        self.assert_address("ws://flag:5", "--address", "ws://flag:5")

    def test_any_address_becomes_one_that_can_be_reached(self):
        for listen in ("0.0.0.0:9", "[::]:9"):
            self.env["LULLABY_LISTEN"] = listen
            self.assertRegex(self.play_link(), r"^ws://[1-9][\d.]+:9/")

    def test_the_environment_file_is_read_as_systemd_reads_it(self):
        for written, meant in (("a, b # c \r\n", "a, b # c"),
                               ("$(touch x) $HOME `y`", "$(touch x) $HOME `y`"),
                               ("""'a\\"' "\\"b\\$\\c" d""", 'a\\""b$\\cd'),
                               ("a\\\nb\\ ", "ab "),
                               ("it's", "it's")):
            text = ("; it's a comment\nnonsense\nLULLABY_STATE_DIR=/dev/null/earlier\n"
                    f"#LULLABY_ADDRESS=x\n LULLABY_STATE_DIR = '{self.dir}/'{written}\nexport LULLABY_ADDRESS=x\n")
            self.play_link("--env-file", self.write("env", text))
            self.assertTrue((self.dir / meant / "secret").exists(), written)

    def test_a_service_takes_relative_paths_from_the_root(self):
        self.play_link("--env-file", self.write("env", f"LULLABY_STATE_DIR={self.state.relative_to('/')}"))
        self.assertTrue((self.state / "secret").exists())

    def test_settings_that_cannot_be_read_make_no_secret(self):
        self.assert_refused(self.ctl("invite", "home", "--config", "absent"), "no file called absent")
        self.assert_refused(self.ctl("invite", "home", "--config", self.write("conf", "\nopen")), "line 2")
        self.assert_refused(self.ctl("invite", "home", "--config", self.write("conf", "listen = 7707")), "HOST:PORT")
        self.assertNotEqual(self.ctl("invite", "home", "--state-dir", "").wait(), 0)
        self.assertEqual(list(self.dir.rglob("secret")), [])
