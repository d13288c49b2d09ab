#include "server/io/http/page.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

#include "server/io/http/target.hpp"
#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

using boost::beast::http::status;
using Headers = std::map<std::string_view, std::string_view>;

constexpr std::array<PageFile, 3> small_page{{
    {"index.html", R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none';
img-src 'self'"><link href="./toy-1a.wasm">)"},
    {"toy-1a.wasm", "plain"},
    {"toy-1a.wasm.gz", "zipped"},
}};

struct ThePage : testing::Test {
  Reply get(std::string_view query, const Headers& sent = {}) {
    Request request{boost::beast::http::verb::get, "/", 11};
    for (const auto& [name, value] : sent) request.set(name, value);
    Reply reply = page.answer(request, query);
    headers = {reply.headers.begin(), reply.headers.end()};
    return reply;
  }

  Page page{small_page};
  Headers headers;
};

TEST_F(ThePage, NamesItsAssetsByQueryWhateverAChatAppAdds) {
  for (const char* query : {"", "utm=a-b.png", "index.html", "x"}) {
    EXPECT_TRUE(get(query).file.value_or("").ends_with(R"(<link href="?toy-1a.wasm">)")) << query;
  }
  EXPECT_EQ(headers["Content-Security-Policy"],
            "frame-ancestors 'none'; default-src 'none'; img-src 'self'");
}

TEST_F(ThePage, IsSentAgainOnlyIfItHasChanged) {
  EXPECT_EQ(get("", {{"If-None-Match", R"("old")"}}).status, status::ok);
  EXPECT_EQ(headers["Cache-Control"], "no-cache");
  const Reply again = get("", {{"If-None-Match", "W/" + std::string{headers["ETag"]}}});
  EXPECT_EQ(again.status, status::not_modified);
  EXPECT_FALSE(again.file);
}

TEST_F(ThePage, GivesAnAssetUncopiedAndZippedOnlyOnRequest) {
  for (const char* accepted : {"gzip", "br, GZIP;q=0.5", "deflate,gzip, br"}) {
    EXPECT_EQ(get("toy-1a.wasm", {{"Accept-Encoding", accepted}}).file->data(),
              small_page[2].bytes.data());
    EXPECT_EQ(headers["Content-Encoding"], "gzip");
  }
  for (const char* accepted : {"", "br", "gzip;q=0", "br, gzip; q=0.000"}) {
    EXPECT_EQ(get("toy-1a.wasm", {{"Accept-Encoding", accepted}}).file, "plain") << accepted;
    EXPECT_FALSE(headers.contains("Content-Encoding"));
  }
  EXPECT_EQ(headers["Content-Type"], "application/wasm");
  EXPECT_EQ(get("toy-2b.wasm").status, status::not_found);
  EXPECT_FALSE(headers.contains("Cache-Control"));
}

TEST_F(ThePage, SaysSoIfItWasNotBuilt) {
  page = Page{{}};
  EXPECT_TRUE(get("").text.starts_with("this server was built without its web page"));
}

TEST(ATarget, NamesARoomOrAGardenOfYourOwnUnderAnyPrefix) {
  for (const char* target :
       {"/rooms/a%20[+]", "/x/%72ooms/a%20%5B+]/", "/rooms/a%20[+]?b=/rooms/c|"}) {
    EXPECT_EQ(parse_target(target).room, "a [+]") << target;
  }
  EXPECT_EQ(parse_target("/rooms/rooms/").room, "rooms");
  EXPECT_EQ(parse_target("/rooms/100%").room, "");
  for (const char* target : {"/", "/?a", "/toys/"}) EXPECT_TRUE(parse_target(target).own_garden);
  for (const char* target : {"", "*", "/toys", "/rooms", "/rooms/", "/rooms/a/b"}) {
    EXPECT_FALSE(parse_target(target).own_garden || parse_target(target).room) << target;
  }
}

TEST(Downloads, GiveWayToNewcomersNewestFirst) {
  using boost::asio::ip::make_address;
  ConnectionLimiter limiter{{.in_all = 2, .per_address = 1, .headroom = 1}};
  std::array<std::shared_ptr<ConnectionLimiter::Slot>, 3> downloads;
  for (auto& slot : downloads) {
    slot = limiter.accept(make_address(&slot == &downloads.back() ? "192.0.2.2" : "192.0.2.1"));
    slot->give_way_by([&slot] { slot.reset(); });
  }
  const auto neighbour = limiter.accept(make_address("192.0.2.1"));
  EXPECT_TRUE(neighbour && downloads[0] && !downloads[1] && downloads[2]);
  const auto second = limiter.accept(make_address("192.0.2.3"));
  EXPECT_TRUE(second && downloads[0] && !downloads[2]);
  const auto third = limiter.accept(make_address("192.0.2.4"));
  EXPECT_TRUE(third && !downloads[0]);
  EXPECT_FALSE(limiter.accept(make_address("192.0.2.5")));
}

}  // namespace
}  // namespace lullaby::test
