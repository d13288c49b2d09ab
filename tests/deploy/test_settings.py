from harness import ProgramTest


class Settings(ProgramTest):
    def config(self, text):
        (self.dir / "conf").write_bytes(text.encode())
        return "conf"

    def test_a_flag_outranks_the_environment_which_outranks_the_file(self):
        self.env["LULLABY_CONFIG"] = self.config("threads = 3")
        self.assertIn("with 3 threads", self.serve().err)
        self.env["LULLABY_THREADS"] = "4"
        self.assertIn("with 4 threads", self.serve().err)
        self.assertIn("with 5 threads", self.serve("--threads", 5).err)

    def test_a_file_reads_the_same_as_people_type_and_save_it(self):
        typed = ('\ufeff# Ours\r\n\r\naddress = ws://[::1]:9  # No quotes\r\n\topen="true"\r\n'
                 "max_rooms = 1\r\nproxy = 192.0.2.1, 192.0.2.2")
        self.assertIn("ws://[::1]:9/rooms/home", self.serve("--config", self.config(typed)).out)

    def test_an_empty_value_does_not_open_the_server(self):
        server = self.serve("--config", self.config("open =\n"))
        self.assert_refused(self.ctl("watch", server.address + "/rooms/home"), "needs a key")

    def test_a_bad_line_is_refused_by_its_number(self):
        for line, cause in (("colour = red", "no setting called colour"), ("open", "expected NAME = VALUE"),
                            ("threads = 2", "already set")):
            conf = self.config(f"threads = 1\n{line}\n")
            server = self.start("lullaby-server", "--listen", "127.0.0.1:0", "--config", conf)
            self.assert_refused(server, f"line 2 .*{cause}")
