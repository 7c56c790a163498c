//! Colours, sizes, type and motion, named by role.

pub mod colour;
pub mod felt;
pub mod fonts;
pub mod motion;
pub mod size;

use egui::{Context, CornerRadius, Margin, Stroke, TextStyle, vec2};

use fonts::Weight;
use size::{font_size, space};

pub fn install(ctx: &Context) {
    fonts::install(ctx);
    ctx.set_theme(egui::Theme::Dark);
    // The text size setting and the window's size decide the zoom.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|style| {
        for text in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(text, Weight::Regular.font(font_size::BODY));
        }
        style.spacing.item_spacing = vec2(space::GAP, space::GAP);
        style.spacing.menu_margin = Margin::same(10);
        style.spacing.tooltip_width = 320.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.scroll.foreground_color = true;
        style.spacing.slider_rail_height = 6.0;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.6;
        #[cfg(debug_assertions)]
        {
            style.debug.warn_if_rect_changes_id = false;
            style.debug.show_unaligned = false;
        }
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(colour::TEXT);
        visuals.weak_text_color = Some(colour::INK_SOFT);
        visuals.window_fill = colour::PANEL;
        visuals.window_stroke = Stroke::new(1.0, colour::LINE);
        visuals.menu_corner_radius = CornerRadius::same(10);
        visuals.extreme_bg_color = colour::WELL;
        visuals.selection.bg_fill = colour::GOLD;
        visuals.selection.stroke = Stroke::new(2.0, colour::INK);
        visuals.text_cursor.stroke = Stroke::new(2.0, colour::INK);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Circle;
        visuals.disabled_alpha = 0.45;
        let widgets = &mut visuals.widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.bg_fill = colour::CONTROL;
            widget.weak_bg_fill = colour::CONTROL;
            widget.fg_stroke = Stroke::new(1.5, colour::SOFT);
            widget.corner_radius = CornerRadius::same(8);
        }
    });
}
