"""Finds notes in a recording, and makes recordings at a PulseAudio of the test's own."""

import wave

import numpy as np
from harness import TWINKLE, ProgramTest, wait_until

RATE = 48_000


def best_fit(sound, pattern):
    """Where in `sound` the pattern fits best, and how well, from 0 to 1."""
    size = len(sound) + len(pattern)
    match = np.fft.irfft(np.fft.rfft(sound, size) * np.conj(np.fft.rfft(pattern, size)), size)
    power = np.concatenate([[0], np.cumsum(sound**2)])
    energy = power[len(pattern):] - power[:-len(pattern)]
    fit = match[:len(energy)] / np.sqrt(np.maximum(energy, 1) * np.sum(pattern**2))
    return int(np.argmax(fit)), np.max(fit)


def loudest_pitch(sound):
    spectrum = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), RATE))
    return round(69 + 12 * np.log2(np.argmax(spectrum) / 440))


class ListeningTest(ProgramTest):
    def twinkle_in(self, sound):
        """Checks the pitches, and gives the time of each note less its place in the tune, in seconds."""
        self.succeeds(self.ctl("render", "CCGGAAG", "-o", "ideal.wav"))
        with wave.open(str(self.dir / "ideal.wav")) as ideal_file:
            ideal = np.frombuffer(ideal_file.readframes(3 * RATE), np.int16)[::2].astype(float)
        self.assertLess(np.max(np.abs(sound)), 32_000)

        start, _ = best_fit(sound, ideal[:int(1.9 * RATE)])
        times = []
        for i, pitch in enumerate(TWINKLE):
            due = round(0.33 * i * RATE)
            before, slack = min(due, 480), 2400
            found, fit = best_fit(sound[start + due - before - slack:][:3 * slack + before],
                                  ideal[due - before:due + slack])
            self.assertGreater(fit, 0.8 if i < 6 else 0.5)  # Confetti bursts with the last.
            self.assertEqual(loudest_pitch(sound[start + due:][:RATE // 8]), pitch)
            times.append((start + found - slack) / RATE)
        return np.array(times)

    def assert_is_twinkle(self, sound):
        times = self.twinkle_in(sound)
        self.assertLess(np.ptp(times), 0.001, times)

    def start_sound_server(self):
        self.env = {name: value for name, value in self.env.items() if not name.startswith(("ALSOFT_", "PULSE_"))}
        self.env |= {"ALSOFT_DRIVERS": "pulse", "PULSE_SERVER": f"unix:{self.dir}/sound",
                     "XDG_RUNTIME_DIR": str(self.dir), "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.dir}/no-bus"}
        (self.dir / "pulse.conf").write_text(f"default-sample-rate = {RATE}\n")
        self.env["PULSE_CONFIG"] = str(self.dir / "pulse.conf")
        self.sound_server = self.spawn("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
                                       "--high-priority=no", "--realtime=no",
                                       "-L", f"module-native-protocol-unix socket={self.dir}/sound auth-anonymous=1")
        wait_until(lambda: self.spawn("pactl", "info").wait() == 0, lambda: f"PulseAudio:\n{self.sound_server.err}")

    def pactl(self, *arguments):
        return self.succeeds(self.spawn("pactl", *arguments)).out.strip()

    def plug_in(self, output, *options):
        return self.pactl("load-module", "module-null-sink", f"sink_name={output}", "norewinds=1", f"rate={RATE}",
                          *options)

    def start_recording(self):
        """One loudspeaker, whose front pair is the default output and whose rear pair is the output `rear`.

        Returns a function that gives what the front and the rear have played so far.
        """
        self.start_sound_server()
        quad = "front-left,front-right,rear-left,rear-right"
        self.plug_in("speaker", "channels=4", f"channel_map={quad}")
        for pair in ("front", "rear"):
            self.pactl("load-module", "module-remap-sink", f"sink_name={pair}", "master=speaker", "channels=2",
                       f"master_channel_map={pair}-left,{pair}-right", "channel_map=left,right", "remix=no")
        self.pactl("set-default-sink", "front")
        file = self.spawn("parec", "--device=speaker.monitor", "--format=s16ne", f"--rate={RATE}", "--channels=4",
                          f"--channel-map={quad}", "--latency-msec=20").files[0]

        def played():
            samples = np.fromfile(file, np.int16)
            samples = samples[:len(samples) // 4 * 4].astype(float)
            return samples[0::4], samples[2::4]
        return played
