#include "client/native/net/link.hpp"

#include <fmt/format.h>
#include <boost/asio/io_context.hpp>

#include "client/native/net/connector.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

TEST(Link, KeepsTheKeyOutOfTheRequest) {
  const Link link = parse_link("wss://example.org/toys/rooms/home#abc123");
  EXPECT_TRUE(link.secure);
  EXPECT_EQ(link.host, "example.org");
  EXPECT_EQ(link.port, 443);
  EXPECT_EQ(link.target, "/toys/rooms/home");
  EXPECT_EQ(link.key, "abc123");
}

TEST(Link, ReadsAnIpv6Address) {
  const Link link = parse_link("ws://[::1]:7707/rooms/home");
  EXPECT_EQ(link.host, "::1");
  EXPECT_EQ(link.authority, "[::1]:7707");
}

TEST(Link, ReadsTheSameHoweverItWasPasted) {
  for (const char* text :
       {"ws://h:1/rooms/Class%203%C3%A9#ab", "play:  <ws://h:1/rooms/Class 3é#ab>\r\n",
        "\"WS://h:1/rooms/%43lass%203%c3%a9/#ab.\""}) {
    const Link link = parse_link(text);
    EXPECT_EQ(link.room, "Class 3é");
    EXPECT_EQ(link.target, "/rooms/Class%203%C3%A9");
    EXPECT_EQ(link.key, "ab");
  }
}

TEST(Link, IsFoundAmongWordsAndPunctuation) {
  for (const std::string key : {"#0af3", ""}) {
    const std::string link = "http://h:1/rooms/home" + key;
    for (const char* setting : {"({})",
                                "[{}]",
                                "{{{}}}",
                                "`{}`",
                                "```\n{}\n```",
                                "“{}”",
                                "‘{}’",
                                "«\u00a0{}\u00a0»",
                                "**{}**",
                                "{}!",
                                "{}?",
                                "{};",
                                "{}).",
                                "{}…",
                                "{}。",
                                "{}\u00a0",
                                "\ufeff{}\u200b",
                                "[{0}]({0})",
                                "Join us at {} tonight, #3!",
                                "{} see you there",
                                "{}\nThanks",
                                "play:{}\nwatch: ws://h:1/rooms/other#77",
                                "See https://example.org/help, then open {}."}) {
      const Link found = parse_link(fmt::format(fmt::runtime(setting), link));
      EXPECT_EQ(found.authority + found.target, "h:1/rooms/home") << setting;
      EXPECT_EQ(found.key, key.empty() ? "" : "0af3") << setting;
    }
  }
}

TEST(Connector, TriesTheNextAddressWhileTheFirstDropsPackets) {
  using boost::asio::ip::tcp;
  boost::asio::io_context io;
  const tcp::endpoint anywhere{boost::asio::ip::address_v4::loopback(), 0};
  const tcp::acceptor good{io, anywhere};
  // Once its queue is full, a listener ignores newcomers.
  tcp::acceptor deaf{io, anywhere};
  deaf.listen(0);
  tcp::socket filler{io};
  filler.connect(deaf.local_endpoint());

  tcp::endpoint reached;
  const auto connector =
      std::make_shared<Connector>(io, [&](const std::string& failure, tcp::socket socket) {
        EXPECT_EQ(failure, "");
        reached = socket.remote_endpoint();
        io.stop();
      });
  connector->start({deaf.local_endpoint(), good.local_endpoint()});
  io.run();
  EXPECT_EQ(reached, good.local_endpoint());
}

TEST(Link, NamesWhatIsWrongButNotTheKey) {
  for (const auto& [text, cause] : {std::pair{"ftp://h/rooms/a#hush", "no http://"},
                                    {"", "no http://"},
                                    {"ws:///rooms/a#hush", "no host"},
                                    {"ws://h:99999/rooms/a#hush", "port"},
                                    {"ws://h:1#hush", "no room"},
                                    {"ws://h:1/rooms/#hush", "no room"},
                                    {"ws://h:1/rooms/a%0Ab#hush", "room's name"}}) {
    const std::string complaint = complaint_of([link = text] { return parse_link(link); });
    EXPECT_THAT(complaint, HasSubstr(cause)) << text;
    EXPECT_THAT(complaint, Not(HasSubstr("hush")));
  }
}

}  // namespace
}  // namespace lullaby::test
