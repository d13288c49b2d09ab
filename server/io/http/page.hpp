#pragma once

#include <span>
#include <string>
#include <string_view>

#include "server/io/config/page_files.hpp"
#include "server/io/http/reply.hpp"
#include "server/io/net/upgrade.hpp"

namespace lullaby::server {

// The web page. Its assets are fetched as THE-PAGE'S-PATH?NAME-HASH.ext, which a proxy sends to the
// same node as the page, under any prefix.
class Page {
 public:
  explicit Page(std::span<const PageFile> files);

  // The reply refers to this object and its files.
  [[nodiscard]] Reply answer(const Request& request, std::string_view query) const;

 private:
  [[nodiscard]] const PageFile* find(std::string_view name) const;
  [[nodiscard]] Reply index(const Request& request) const;
  [[nodiscard]] Reply asset(const Request& request, std::string_view name,
                            std::string_view type) const;

  std::span<const PageFile> files_;
  std::string html_;
  std::string etag_;
  std::string policy_;
};

}  // namespace lullaby::server
