//! Measuring a passage that runs up or down, a row at a time.

use problems::log::Move;

use crate::ground::{Ground, State, Tile};

/// How far `from` slides, up to `most`, before it could leave its column. No
/// other slide may be open to `from` itself.
pub(super) fn clear_run(
    ground: &Ground,
    from: State,
    way: Move,
    most: u32,
) -> u32 {
    let (open, tile, o, bit) =
        (&*ground.open, from.tile(), from.orientation(), from.bit());
    if (ground.turn[tile] & bit) != 0 && from.turned().is_in(open) {
        return 0;
    }
    let most = most.min(ground.height as u32);
    // Any room to turn ends the run, which is safe and saves a look.
    let walls = (bit << 1) | (bit >> 1);
    let stops = |(open, turn): (&Tile, &u64)| {
        (((open[o] ^ bit) & (bit | walls)) | (turn & bit)) != 0
    };
    let mut length = match way {
        Move::Up => {
            let rows = tile.saturating_sub(most as usize)..tile;
            open[rows.clone()]
                .iter()
                .zip(&ground.turn[rows])
                .rev()
                .position(stops)
        }
        _ => {
            let rows = tile + 1..open.len().min(tile + 1 + most as usize);
            open[rows.clone()].iter().zip(&ground.turn[rows]).position(stops)
        }
    }
    .map_or(most, |it| it as u32);

    // At a strip's edge, one of the walls is in the next strip.
    if ground.is_wide() && walls.is_power_of_two() {
        let has_exit = |&slides: &u32| {
            let [.., left, right] =
                from.after(way, slides).slides(ground.height);
            left.is_in(open) || right.is_in(open)
        };
        length = (1..=length).find(has_exit).map_or(length, |exit| exit - 1);
    }
    // The pose with the exit can still be landed on.
    length + u32::from(length < most && from.after(way, length + 1).is_in(open))
}
