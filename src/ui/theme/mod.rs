//! Colours, sizes, type and motion, named by role.

pub mod colour;
pub mod fonts;
pub mod motion;
pub mod size;

use egui::{Context, CornerRadius, Margin, Mesh, Painter, Rect, Stroke, TextStyle, pos2, vec2};

use fonts::Weight;

pub fn install(ctx: &Context) {
    fonts::install(ctx);
    ctx.set_theme(egui::Theme::Dark);
    // The text size setting and the window's size decide the zoom.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|style| {
        for text in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(text, Weight::Regular.font(size::BODY));
        }
        style.spacing.item_spacing = vec2(size::GAP, size::GAP);
        style.spacing.menu_margin = Margin::same(10);
        style.spacing.tooltip_width = 320.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.scroll.foreground_color = true;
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

/// The table: felt under a lamp.
pub fn paint_felt(painter: &Painter, rect: Rect) {
    const STEPS: u32 = 12;
    let mut mesh = Mesh::default();
    for row in 0..=STEPS {
        for column in 0..=STEPS {
            let at = pos2(column as f32, row as f32) / STEPS as f32;
            let shade = ((at - pos2(0.42, 0.28)).length() / 0.7).min(1.0);
            let colour = colour::FELT_LIT.lerp_to_gamma(colour::FELT, shade);
            mesh.colored_vertex(rect.lerp_inside(at.to_vec2()), colour);
            if row > 0 && column > 0 {
                let (corner, up) = (row * (STEPS + 1) + column, STEPS + 1);
                mesh.add_triangle(corner, corner - 1, corner - up);
                mesh.add_triangle(corner - 1, corner - up, corner - up - 1);
            }
        }
    }
    painter.add(mesh);
}
