mod game;
mod pieces;
mod position;
mod rules;

pub fn all() {
    pieces::all();
    // The standard board, and the largest named one.
    on_board::<15>();
    on_board::<21>();
}

fn on_board<const N: usize>() {
    rules::all::<N>();
    position::all::<N>();
    game::all::<N>();
}
