//! What is painted on the bridge, as opposed to what its tiles are called.

use egui::{Color32, Event, Pos2, Rect, Shape, Vec2, vec2};

use super::scripted_player::Player;
use super::renderer::color_at;
use crate::window::theme::regions::Regions;
use crate::window::theme::{Outfit, Palette};

pub(super) fn palette(player: &Player) -> &'static Palette {
    Palette::of(player.harness.ctx.theme())
}

pub(super) fn regions(player: &Player) -> Regions {
    Regions::of(&player.harness.ctx)
}

/// The deck cut into equal cells, the upper row first. It owes nothing to the board's geometry.
pub(super) fn cells(player: &Player, columns: usize) -> [Vec<Rect>; 2] {
    let deck = regions(player).deck;
    let size = deck.size() / vec2(columns as f32, 2.0);
    [0.0, 1.0].map(|row| {
        (0..columns)
            .map(|column| Rect::from_min_size(deck.min + size * vec2(column as f32, row), size))
            .collect()
    })
}

/// The two rows as they are painted: `O` for a ring, `X` for two slanting strokes, or else `.`.
fn painted_marks(player: &Player, columns: usize) -> [String; 2] {
    let picture = player.picture();
    let shapes = player.shapes();
    let palette = palette(player);
    let mark = |cell: Rect| {
        let mut inside = shapes.iter().filter(|(_, bounds)| cell.contains_rect(*bounds));
        let ring = inside.any(|(shape, _)| match shape {
            Shape::Circle(circle) => circle.stroke.color == palette.on_held,
            Shape::Ellipse(ellipse) => ellipse.stroke.color == palette.on_held,
            _ => false,
        });
        let is_cross =
            |direction: Vec2| color_at(&picture, cell.center() + 6.0 * direction) == palette.cross;
        let cross = [vec2(1.0, 1.0), vec2(1.0, -1.0)]
            .into_iter()
            .all(|slant| is_cross(slant) && is_cross(-slant))
            && !is_cross(vec2(0.0, 2.0));
        match (ring, cross) {
            (true, false) => 'O',
            (false, true) => 'X',
            (false, false) => '.',
            (true, true) => '?',
        }
    };
    cells(player, columns).map(|row| row.into_iter().map(mark).collect())
}

/// Where the hood of whoever wears this coat is painted in front of the deck.
pub(super) fn hood(player: &Player, coat: Color32) -> Option<Pos2> {
    let is_hood = |shape: &Shape| matches!(shape, Shape::Path(path) if path.fill == coat && path.points.len() > 7);
    let shapes = player.shapes().into_iter();
    let mut hoods = shapes.filter(|(shape, bounds)| is_hood(shape) && bounds.is_positive());
    hoods.next_back().map(|(_, bounds)| bounds.center())
}

#[test]
fn each_mark_lies_in_its_own_tile_with_the_upper_lane_on_top() {
    let mut player = Player::after("4⏎");
    for (keys, rows) in [
        ("", ["....", "...."]),
        ("D", ["....", "X..."]),
        ("RU", ["O...", "...."]),
        ("DU", ["O.X.", ".O.."]),
        ("R", ["....", "...."]),
        ("UDDU", ["O..O", ".OO."]),
    ] {
        assert_eq!(painted_marks(player.press(keys), 4), rows, "{keys}");
    }
    assert!(player.middle_of("2번째 위 칸").y < player.middle_of("2번째 아래 칸, O").y);
}

/// After `known` columns the two bridges differ in every column.
#[test]
fn bridges_that_differ_only_in_untried_columns_look_and_read_the_same() {
    for known in 0..5 {
        let path = &"UDDUD"[..known];
        let [one, other] = ['0', '1'].map(|rest| {
            let draws = format!("{}{}", &"10010"[..known], rest.to_string().repeat(5));
            let mut player = Player::with_flags(&["--draws", &draws]);
            let mut seen = Vec::new();
            let mut look = |player: &mut Player| {
                seen.push((
                    player.names(),
                    player.spoken(),
                    player.harness.output().shapes.clone(),
                ));
            };
            look(player.press("5⏎"));
            if let Some(last) = known.checked_sub(1) {
                // First fall in the last known column, frame by frame, and retry.
                look(
                    player
                        .rush(&path[..last])
                        .freeze(if path.ends_with('U') { "D" } else { "U" }, 0),
                );
                (0..4).for_each(|_| look(player.freeze("", 4)));
                look(player.press("R"));
            }
            for step in path.chars() {
                look(player.freeze(&step.to_string(), 1));
                look(player.send([]));
            }
            for row in cells(&player, 5) {
                look(player.send([Event::PointerMoved(row[known].center())]));
            }
            seen
        });
        assert!(one == other, "with {known} columns known");
    }
}

#[test]
fn a_tile_answers_only_once_the_walker_has_landed() {
    for (key, rows) in [("U", ["O..", "..."]), ("D", ["...", "X.."])] {
        let mut player = Player::after("3⏎");
        assert_eq!(painted_marks(player.freeze(key, 2), 3), ["...", "..."]);
        assert_eq!(painted_marks(player.send([]), 3), rows);
    }
}

#[test]
fn the_walker_falls_out_of_the_deck_and_is_then_back_on_the_bank() {
    let mut player = Player::after("3⏎U");
    let deck = regions(&player).deck;
    let coat = Outfit::coat(None);
    assert!(hood(player.freeze("U", 8), coat).unwrap().y < deck.center().y);
    assert!(hood(player.freeze("", 9), coat).unwrap().y > deck.bottom() + 40.0);
    assert!(hood(player.send([]), coat).unwrap().x < deck.left());
    assert!(hood(player.rush("RUDD"), coat).unwrap().x > deck.right());
}

#[test]
fn the_falling_walker_passes_behind_the_text_beneath_the_deck() {
    let mut player = Player::after("3⏎U");
    let shapes = player.freeze("U", 14).shapes();
    let deck = regions(&player).deck;
    let below = |bounds: &Rect| bounds.is_positive() && bounds.center().y > deck.bottom();
    let is_coat =
        |shape: &Shape| matches!(shape, Shape::Path(path) if path.fill == Outfit::coat(None));
    let walker = shapes.iter().rposition(|(shape, bounds)| is_coat(shape) && below(bounds));
    let text =
        shapes.iter().position(|(shape, bounds)| matches!(shape, Shape::Text(_)) && below(bounds));
    assert!(walker.unwrap() < text.unwrap());
}

#[test]
fn reduced_motion_shows_the_final_picture_at_once() {
    for keys in ["U", "D", "UDD"] {
        let [animated, at_once] = [false, true].map(|reduced| {
            let mut player = Player::after("3⏎");
            if reduced {
                player.click("설정").click("움직임 줄이기").press("⎋").freeze(keys, 1);
            } else {
                player.click("설정").click("소리").press("⎋").rush(keys);
            }
            player.picture()
        });
        assert!(animated == at_once, "{keys}");
    }
}

#[test]
fn the_girder_shows_how_far_any_attempt_has_reached() {
    let player = Player::after("5⏎UDURDRU");
    let picture = player.picture();
    let girder = regions(&player).girder;
    let [_, columns] = cells(&player, 5);
    let lit = columns.iter().map(|cell| {
        color_at(&picture, egui::pos2(cell.center().x, girder.bottom() - 2.5)).r() > 200
    });
    assert_eq!(lit.collect::<Vec<_>>(), [true, true, true, false, false]);
}

#[test]
fn a_perfect_memory_fills_more_of_the_sky() {
    let [none, plain, perfect] = ["3⏎DQ", "3⏎DRDRUDD", "3⏎DRUDD"].map(|keys| {
        let player = Player::after(keys);
        let sky = regions(&player).sky;
        player.shapes().iter().filter(|(_, bounds)| sky.contains(bounds.center())).count()
    });
    assert!(plain > none && perfect - none > 2 * (plain - none), "{none} {plain} {perfect}");
}

#[test]
fn each_player_of_a_relay_has_a_coat_of_their_own_with_their_number_on_it() {
    let mut player = Player::new();
    player.click("함께하기").press("8⏎");
    let mut coats = Vec::new();
    for _ in 0..8 {
        let is_turn = |name: &String| name.get(1..) == Some("번 플레이어 차례입니다");
        let turn = player.names().into_iter().find(is_turn).unwrap();
        let coat = Outfit::coat(turn[..1].parse().ok());
        let hood = hood(&player, coat).unwrap();
        assert!(player.shapes().iter().any(|(shape, bounds)| {
            bounds.center().distance(hood) < 40.0
                && matches!(shape, Shape::Text(text) if text.galley.text() == &turn[..1])
        }));
        assert!(!coats.contains(&coat));
        coats.push(coat);
        player.rush("DR");
    }
}

#[test]
fn the_scene_leaves_no_gap_in_a_window_of_any_shape() {
    let mut player = Player::after("3⏎");
    for size in [vec2(640.0, 360.0), vec2(960.0, 600.0), vec2(640.0, 2000.0), vec2(3000.0, 360.0)] {
        let picture = player.resize(size).picture();
        let scene = regions(&player).scene;
        let rows = picture.pixels().chunks(picture.width()).enumerate();
        let mut rows = rows
            .filter(|(y, _)| *y as f32 + 1.0 < scene.bottom() * player.harness.ctx.zoom_factor());
        let bare = rows.position(|(_, row)| row.iter().any(|pixel| pixel.a() < 240));
        assert_eq!(bare, None, "{size:?}");
    }
}
