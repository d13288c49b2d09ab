#include "server/access/invitation.hpp"
#include "server/access/turnstile.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch_dir.hpp"

namespace lullaby {
namespace {

TEST(Keyring, AKeyOpensOneRoomInOneRoleOnOneSecret) {
  const Keyring keyring;
  const std::string play = keyring.key("home", Role::play);
  EXPECT_EQ(keyring.check("home", play)->role, Role::play);
  EXPECT_EQ(keyring.check("home", keyring.key("home", Role::watch))->role, Role::watch);
  EXPECT_FALSE(keyring.check("school", play));
  EXPECT_FALSE(keyring.check("home", play.substr(0, 23)));
  EXPECT_FALSE(keyring.check("home", ""));
  EXPECT_FALSE(Keyring{}.check("home", play));
}

TEST(Keyring, TheSecretIsPrivateAndLasts) {
  const ScratchDir dir;
  const std::string key = Keyring{dir / "state"}.key("home", Role::play);
  EXPECT_TRUE(Keyring{dir / "state"}.check("home", key));
  using std::filesystem::perms;
  EXPECT_EQ(status(dir / "state/secret").permissions(), perms::owner_read | perms::owner_write);
  EXPECT_EQ(status(dir / "state").permissions(), perms::owner_all);
}

TEST(Keyring, LinksFromTheFirstFormatStillWork) {
  const Keyring keyring{samples / "state-1"};
  EXPECT_EQ(as_text(invite("ws://127.0.0.1:7707/", "sample", &keyring)),
            contents_of(samples / "state-1.links"));
  EXPECT_EQ(keyring.generation("sample"), 1U);
}

TEST(Keyring, RevokingOneRoomLeavesTheOthers) {
  const ScratchDir dir;
  Keyring server{dir.path()};
  const std::string home = server.key("my home", Role::watch);
  const std::string school = server.key("school", Role::play);
  Keyring{dir.path()}.revoke("my home");
  EXPECT_TRUE(server.refresh());
  EXPECT_FALSE(server.refresh());
  EXPECT_FALSE(server.check("my home", home));
  EXPECT_TRUE(server.check("school", school));
}

TEST(Keyring, DamageNeverReplacesTheSecretOrUndoesARevocation) {
  const ScratchDir dir;
  Keyring keyring{dir.path()};
  keyring.revoke("home");
  put(dir / "revocations", "cannon-lullaby revocations 1\nhome\n");
  EXPECT_THAT(complaint_of([&] { keyring.refresh(); }), HasSubstr("damaged"));
  EXPECT_EQ(keyring.generation("home"), 1U);

  put(dir / "secret", "cannon-lullaby secret 1\nabc");
  EXPECT_THAT(complaint_of([&] { Keyring{dir.path()}.refresh(); }), HasSubstr("secret is damaged"));
  EXPECT_THAT(contents_of(dir / "secret"), HasSubstr("abc"));
}

// These addresses are only counted, never contacted.
TEST(Turnstile, LimitsEachHouseholdButNotLoopbackOrAProxy) {
  using boost::asio::ip::make_address;
  Turnstile turnstile{7, 1, {make_address("192.0.2.9")}};
  std::vector<Turnstile::Ticket> tickets;
  const auto refusal_for = [&](const char* address) {
    return tickets.emplace_back(turnstile.enter(make_address(address))).refusal;
  };
  for (const char* address : {"192.0.2.1", "2001:db8::1", "192.0.2.9", "192.0.2.9", "::1", "::1"}) {
    EXPECT_EQ(refusal_for(address), "");
  }
  EXPECT_THAT(refusal_for("::ffff:192.0.2.1"), HasSubstr("your address"));
  EXPECT_THAT(refusal_for("2001:db8::2"), HasSubstr("your address"));
  EXPECT_EQ(refusal_for("127.0.0.1"), "");
  EXPECT_THAT(refusal_for("127.0.0.1"), HasSubstr("limit of 7"));
  tickets.clear();
  EXPECT_EQ(refusal_for("192.0.2.1"), "");
}

}  // namespace
}  // namespace lullaby
