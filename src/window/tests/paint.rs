//! What is painted on the bridge, as opposed to what its tiles are called.

use egui::{Rect, Shape, Vec2, pos2, vec2};

use super::player::{Player, USUAL_WINDOW};
use super::renderer::color_at;
use crate::window::theme::Outfit;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// The two rows as they are painted: `O` for a ring, `X` for two slanting strokes, or else `.`.
fn painted_marks(player: &Player, columns: usize) -> [String; 2] {
    let picture = player.picture();
    let shapes = player.shapes();
    let palette = player.palette();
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
    player.cells(columns).map(|row| row.into_iter().map(mark).collect())
}

#[test]
fn each_mark_lies_in_its_own_tile_with_the_upper_lane_on_top() {
    let mut player = Player::new();
    player.start_classic(4);
    for (moves, rows) in [
        ("", ["....", "...."]),
        ("D", ["....", "X..."]),
        ("RU", ["O...", "...."]),
        ("DU", ["O.X.", ".O.."]),
        ("R", ["....", "...."]),
        ("UDDU", ["O..O", ".OO."]),
    ] {
        assert_eq!(painted_marks(player.play(moves), 4), rows, "{moves}");
    }
    let upper = player.middle_of("Column 2, upper tile");
    let lower = player.middle_of("Column 2, lower tile, O");
    assert!(upper.y < lower.y);
}

/// All that can be seen or read in one frame.
#[derive(PartialEq)]
struct Look {
    names: Vec<String>,
    spoken: String,
    shapes: Vec<(Shape, Rect)>,
}

fn look(player: &Player) -> Look {
    Look { names: player.names(), spoken: player.spoken(), shapes: player.shapes() }
}

/// Falls at the last step of `path`, retries, walks all of it and points at the next two tiles.
fn looks_along(path: &str, draws: &str) -> Vec<Look> {
    let mut player = Player::with_flags(&["--draws", draws]);
    let mut looks = vec![look(player.start_classic(5))];
    if let Some(last) = path.len().checked_sub(1) {
        let wrong_step = if path.ends_with('U') { "D" } else { "U" };
        looks.push(look(player.play(&path[..last]).play_and_freeze(wrong_step)));
        for _ in 0..4 {
            looks.push(look(player.advance_frames(5)));
        }
        looks.push(look(player.play("R")));
    }
    for step in path.chars() {
        looks.push(look(player.play_and_freeze(&step.to_string()).advance_frames(1)));
        looks.push(look(player.wait()));
    }
    for row in player.cells(5) {
        looks.push(look(player.point_at(row[path.len()].center())));
    }
    looks
}

#[test]
fn bridges_that_differ_only_in_untried_columns_look_and_read_the_same() {
    for known in 0..5 {
        let path = &"UDDUD"[..known];
        let shared_draws = &"10010"[..known];
        let one = looks_along(path, &format!("{shared_draws}00000"));
        let other = looks_along(path, &format!("{shared_draws}11111"));
        assert!(one == other, "with {known} columns known");
    }
}

#[test]
fn a_tile_answers_only_once_the_walker_has_landed() {
    for (step, rows) in [("U", ["O..", "..."]), ("D", ["...", "X.."])] {
        let mut player = Player::new();
        player.start_classic(3).play_and_freeze(step).advance_frames(2);
        assert_eq!(painted_marks(&player, 3), ["...", "..."]);
        assert_eq!(painted_marks(player.wait(), 3), rows);
    }
}

#[test]
fn the_walker_falls_out_of_the_deck_and_is_then_back_on_the_bank() {
    let walker = |player: &Player| player.hood(Outfit::coat(None)).unwrap();
    let mut player = Player::new();
    let deck = player.start_classic(3).play("U").regions().deck;
    player.play_and_freeze("U");
    assert!(walker(player.advance_frames(8)).y < deck.center().y);
    assert!(walker(player.advance_frames(10)).y > deck.bottom() + 40.0);
    assert!(walker(player.wait()).x < deck.left());
    assert!(walker(player.play("RUDD")).x > deck.right());
}

#[test]
fn the_falling_walker_passes_behind_the_text_beneath_the_deck() {
    let mut player = Player::new();
    player.start_classic(3).play("U").play_and_freeze("U").advance_frames(14);
    let deck = player.regions().deck;
    let mut beneath = player.shapes();
    beneath.retain(|(_, bounds)| bounds.is_positive() && bounds.center().y > deck.bottom());

    let is_coat =
        |shape: &Shape| matches!(shape, Shape::Path(path) if path.fill == Outfit::coat(None));
    let last_of_walker = beneath.iter().rposition(|(shape, _)| is_coat(shape)).unwrap();
    let first_text = beneath.iter().position(|(shape, _)| matches!(shape, Shape::Text(_))).unwrap();
    assert!(last_of_walker < first_text);
}

#[test]
fn reduced_motion_shows_the_final_picture_at_once() {
    for moves in ["U", "D", "UDD"] {
        // This player also visits the settings, so that only the motion differs.
        let mut animated = Player::new();
        animated.start_classic(3).toggle_setting("Sound").play(moves);

        let mut reduced = Player::new();
        reduced.start_classic(3).toggle_setting("Reduce motion");
        reduced.play_and_freeze(moves).advance_frames(1);
        assert!(animated.picture() == reduced.picture(), "{moves}");
    }
}

#[test]
fn the_girder_shows_how_far_any_attempt_has_reached() {
    let mut player = Player::new();
    let picture = player.start_classic(5).play("UDURDRU").picture();
    let line = player.regions().girder.bottom() - 2.5;
    let [_, columns] = player.cells(5);
    let is_gold = |cell: &Rect| color_at(&picture, pos2(cell.center().x, line)).r() > 200;
    assert_eq!(columns.iter().map(is_gold).collect::<Vec<_>>(), [true, true, true, false, false]);
}

#[test]
fn a_perfect_memory_fills_more_of_the_sky() {
    let shapes_in_sky_after = |moves| {
        let mut player = Player::new();
        let sky = player.start_classic(3).play(moves).regions().sky;
        player.shapes().iter().filter(|(_, bounds)| sky.contains(bounds.center())).count()
    };
    let failed = shapes_in_sky_after("DQ");
    let crossed = shapes_in_sky_after("DRDRUDD");
    let perfect = shapes_in_sky_after("DRUDD");
    assert!(crossed > failed, "{failed} {crossed}");
    assert!(perfect - failed > 2 * (crossed - failed), "{failed} {crossed} {perfect}");
}

#[test]
fn each_player_of_a_relay_has_a_coat_of_their_own_with_their_number_on_it() {
    let mut player = Player::new();
    player.start_relay(8, 16);
    let mut coats = Vec::new();
    for _ in 0..8 {
        let number =
            (1..=8).find(|number| player.sees(&format!("Player {number}'s turn"))).unwrap();
        let coat = Outfit::coat(Some(number));
        let hood = player.hood(coat).unwrap();
        let wears_number = player.shapes().iter().any(|(shape, bounds)| {
            bounds.center().distance(hood) < 40.0
                && matches!(shape, Shape::Text(text) if text.galley.text() == number.to_string())
        });
        assert!(wears_number, "player {number}");
        assert!(!coats.contains(&coat), "player {number}");
        coats.push(coat);
        player.play("DR");
    }
}

#[test]
fn the_scene_leaves_no_gap_in_a_window_of_any_shape() {
    let mut player = Player::new();
    player.start_classic(3);
    for size in [SMALLEST_WINDOW, USUAL_WINDOW, vec2(640.0, 2000.0), vec2(3000.0, 360.0)] {
        let picture = player.resize(size).picture();
        let scene_bottom = player.regions().scene.bottom() * player.harness.ctx.zoom_factor();
        for (y, row) in picture.pixels().chunks(picture.width()).enumerate() {
            let is_in_scene = y as f32 + 1.0 < scene_bottom;
            let has_gap = is_in_scene && row.iter().any(|pixel| pixel.a() < 240);
            assert!(!has_gap, "row {y} of {size:?}");
        }
    }
}
