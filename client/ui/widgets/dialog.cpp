#include <fmt/format.h>

#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {
namespace {

constexpr double pager_width = 2 * least_target + 44;

}  // namespace

void draw_card(const DrawContext& ctx, Box box) {
  Canvas& canvas = ctx.canvas;
  ctx.obscure(box);
  canvas.stroke(placed(rounded(box, 20), {{0, 3}}), 7, palette::night.faded(0.3));
  canvas.fill(rounded(box, 20), palette::cream);
  canvas.stroke(rounded(box.grown(-5), 16), 1.5, rgb(0xe8c88c));
}

void draw_close_button(const DrawContext& ctx, Vec2 centre) {
  draw_icon_button(ctx, centre, 16, art::plus_icon, {ActionId::close_panel}, palette::berry,
                   radians(45));
}

void draw_heading(const DrawContext& ctx, Box box, std::string_view title) {
  Canvas& canvas = ctx.canvas;
  const double size = box.size().x >= 300 ? 25 : 21;
  const double reach = canvas.text_width(title, size) / 2;
  const double spare = box.size().x / 2 - reach;
  for (const double side : {-1, 1}) {
    if (spare >= 30)
      canvas.draw(art::little_star, {box.centre() + Vec2{side * (reach + 20), 0}, 10, side * 0.2},
                  rgb(0xf5b83d));
    if (spare >= 48)
      canvas.draw(art::little_star, {box.centre() + Vec2{side * (reach + 41), 3}, 6, -side * 0.2},
                  rgb(0xf5a0a0));
  }
  ctx.read_out(box, title);
  draw_fitted(canvas, title, box.centre(), box.size().x, {size, palette::plum, Align::centre});
}

void draw_dialog_card(const DrawContext& ctx, Box card) {
  const Box screen = ctx.canvas.lens().visible;
  ctx.obscure(screen, {ActionId::close_panel});
  ctx.canvas.wash(screen, palette::night.faded(0.4), palette::night.faded(0.4));
  draw_card(ctx, card);
  draw_close_button(ctx, {card.high.x - 30, card.low.y + 30});
}

void draw_dialog(const DrawContext& ctx, const DialogPlan& plan, std::string_view title) {
  draw_dialog_card(ctx, plan.card);
  const double beside = plan.wide() ? pager_width + 10 : 52;
  draw_heading(ctx,
               box_around({plan.card.centre().x, plan.card.low.y + 31},
                          {plan.card.size().x - 2 * beside, 32}),
               title);
}

void draw_pager(const DrawContext& ctx, const DialogPlan& plan, int page, int pages) {
  if (pages < 2) return;
  const Vec2 centre = plan.wide() ? plan.card.low + Vec2{8 + pager_width / 2, 30}
                                  : Vec2{plan.page.centre().x, plan.page.high.y - least_target / 2};
  ctx.canvas.text(fmt::format("{} / {}", page + 1, pages), centre,
                  {15, palette::plum, Align::centre});
  ctx.read_out(box_around(centre, {40, 20}), fmt::format("Page {} of {}", page + 1, pages));
  for (const int side : {-1, 1}) {
    draw_icon_button(ctx, centre + Vec2{side * (pager_width - least_target) / 2, 0}, 16,
                     art::arrow_icon, {side < 0 ? ActionId::previous_page : ActionId::next_page},
                     dial_purple, radians(side < 0 ? 180 : 0));
  }
}

}  // namespace lullaby::client::ui
