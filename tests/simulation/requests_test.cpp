// Renaming, invitations, and what else a page needs of the protocol.
#include "server/io/access/keyring.hpp"
#include "server/io/access/qr_inviter.hpp"
#include "tests/simulation/simulated_client.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch_dir.hpp"

namespace lullaby::test {
namespace {

struct Requests : testing::Test {
  Requests() {
    server.context.keys = &keyring;
    server.context.inviter = &inviter;
  }

  [[nodiscard]] Credentials player(std::string name) const {
    return {keyring.key("home", Role::play), std::move(name)};
  }
  client::Invitation ask(SimulatedClient& client, std::string address) {
    client.session.request_invitation(std::move(address), client.local_now());
    server.run_for(1s);
    return *client.session.invitation();
  }
  static std::vector<std::string> names(const SimulatedClient& client) {
    std::vector<std::string> all;
    for (const Player& each : *client.state().players) all.push_back(each.name);
    return all;
  }

  ScratchDir dir;
  Keyring keyring{dir.path()};
  int own_address_used = 0;
  server::QrInviter inviter{&keyring, [this] {
                              ++own_address_used;
                              return "ws://192.168.1.20:7707";
                            }};
  SimulatedServer server;
};

TEST_F(Requests, APlayerGetsBothLinksAndASpectatorOne) {
  SimulatedClient ann{server, player("Ann")};
  SimulatedClient gran{server, {keyring.key("home", Role::watch)}};
  const client::Invitation both = ask(ann, "https://example.org/toys");
  EXPECT_EQ(both.play.url, "https://example.org/toys/rooms/home#" + player("").key);
  EXPECT_EQ(both.watch.url,
            "https://example.org/toys/rooms/home#" + keyring.key("home", Role::watch));
  EXPECT_EQ(ask(gran, "https://example.org/toys"), (client::Invitation{{}, both.watch}));

  const client::QrCode& qr = both.play.qr;
  ASSERT_EQ(std::ssize(qr.dark), qr.side * qr.side);
  const std::vector<bool> across_a_finder{true, false, true, true, true, false, true, false};
  EXPECT_TRUE(std::equal(across_a_finder.begin(), across_a_finder.end(),
                         qr.dark.begin() + std::ptrdiff_t{3} * qr.side));
}

TEST_F(Requests, AnAddressOfNoUseToOthersGivesWayToTheServers) {
  SimulatedClient owner{server, {keyring.owners_key()}};
  for (const std::string& address : std::vector<std::string>{
           "", "http://127.0.0.1:7707", "http://LocalHost", "http://[::1]:1", "http://0.0.0.0",
           "javascript:x", "http://a@b", "http://b?c", "http://b#c", "http://b c", "\xff",
           "http://" + std::string(2000, 'a')}) {
    EXPECT_NE(ask(owner, "http://elsewhere").play.url, "");
    EXPECT_EQ(ask(owner, address).play.url, "http://192.168.1.20:7707/rooms/home#" + player("").key)
        << address;
  }
}

TEST_F(Requests, OnlyTheOwnerLearnsTheLinksAfterARevocation) {
  SimulatedClient owner{server, {keyring.owners_key()}};
  SimulatedClient guest{server, player("Guest")};
  const client::Invitation before = ask(owner, "");
  keyring.revoke("home");
  EXPECT_NE(ask(owner, ""), before);
  EXPECT_EQ(ask(guest, ""), client::Invitation{});
}

TEST_F(Requests, AskingAtEveryFrameCostsLittleAndEndsNoSession) {
  SimulatedClient ann{server, player("Ann")};
  int frames = 0;
  ann.after_frame = [&] {
    ann.session.request_invitation("", ann.local_now());
    ann.session.rename("Ann " + std::to_string(std::min(++frames, 1000)), ann.local_now());
  };
  server.run_for(20s);
  EXPECT_EQ(ann.session.last_loss(), "");
  EXPECT_EQ(names(ann), std::vector<std::string>{"Ann 1000"});
  EXPECT_EQ(own_address_used, 4);
}

TEST_F(Requests, ANewNameIsDistinctAndOutlastsTheConnection) {
  SimulatedClient ann{server, player("Ann")};
  server.run_for(1s);
  SimulatedClient bob{server, player("Bob")};
  server.run_for(1s);
  const auto rename = [&](const char* name) {
    bob.session.rename(name, bob.local_now());
    server.run_for(1s);
    return names(ann).at(1);
  };
  EXPECT_EQ(rename("BOB"), "BOB");
  EXPECT_EQ(rename("ann"), "ann 2");
  EXPECT_EQ(rename(" "), "Player 2");
  EXPECT_EQ(bob.session.last_loss(), "");
  bob.cut(/*server_notices=*/false);
  EXPECT_EQ(rename("Robert"), "Robert");
  EXPECT_EQ(bob.session.seat(), 2);
}

TEST_F(Requests, AReloadedPageReclaimsItsSeat) {
  Credentials kept = player("Ann");
  kept.identity = "kept by the browser";
  kept.seat = 7;
  SimulatedClient before{server, kept};
  server.run_for(1s);
  SimulatedClient after{server, kept, {}, 1};
  server.run_for(1s);
  EXPECT_EQ(after.session.seat(), 7);
  EXPECT_EQ(names(after), std::vector<std::string>{"Ann"});
}

struct SilentLine final : client::Connection {
  void connect() override {}
  void send(std::string /*bytes*/) override {}
  void disconnect() override {}
};

TEST(ALongMessage, IsWaitedForInProportionToItsSize) {
  SilentLine line;
  client::Session session{line, {}, 1};
  const LocalTime start{100s};
  session.poll(start);
  session.on_connected(start);
  pb::ServerMessage message;
  message.mutable_welcome();
  session.on_message(message.SerializeAsString(), start);
  message.mutable_long_message()->set_bytes(100'000);
  session.on_message(message.SerializeAsString(), start);
  session.poll(start + 57s);
  EXPECT_FALSE(session.failure());
  session.poll(start + 59s);
  EXPECT_TRUE(session.failure());
}

}  // namespace
}  // namespace lullaby::test
