#include "client/net/link.hpp"

#include "tests/support/matchers.hpp"

namespace lullaby {
namespace {

TEST(Link, KeepsTheKeyOutOfTheRequest) {
  const Link link = parse_link("wss://example.org/toys/rooms/home#abc123");
  EXPECT_TRUE(link.secure);
  EXPECT_EQ(link.host, "example.org");
  EXPECT_EQ(link.port, "443");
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

TEST(Link, NamesWhatIsWrongButNotTheKey) {
  for (const auto& [text, cause] : {std::pair{"http://h/rooms/a#hush", "not a ws://"},
                                    {"", "not a ws://"},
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
}  // namespace lullaby
