use images::keep;
use lexitile::{
    Boggle, BoggleDie, Die, Face, Found, Grid, Hint, MinLength, Missed, Path, PathBuilder, Round,
    Solver, tally,
};

use crate::{Words, any, compare, drain, hash, order, rng, show};

pub fn all() {
    die(any());
    face(any());
    boggle_die(any());
    keep(&Boggle::new());
    boggle::<16>(any());
    boggle::<36>(any());
    grid(any());
    path(any(), any());
    solver(any(), any());
    round(any());
}

fn die(die: &mut Die) {
    keep(&(Die::new(), Die::showing(any()), die.value(), die.roll(&mut rng())));
    show(die);
    hash::<Die>();
}

fn face(face: Face) {
    keep(&(any::<&str>().parse::<Face>(), face.is_blocked()));
    drain(face.letters());
    show(&face);
    order::<Face>();
}

fn boggle_die(die: &mut BoggleDie) {
    keep(&(BoggleDie::new(any()), BoggleDie::from_faces(any::<&[&str]>())));
    keep(&any::<&str>().parse::<BoggleDie>());
    keep(&(die.with_die(any()), die.die(), die.faces(), die.value()));
    keep(&die.roll(&mut rng()));
    show(die);
    compare::<BoggleDie>();
}

fn boggle<const N: usize>(dice: &mut Boggle<N>) {
    keep(&(Boggle::<N>::from_set(any()), Boggle::<N>::from_dice(any())));
    keep(&(dice.dice(), dice.min_length(), dice.grid()));
    dice.shuffle_and_roll(&mut rng());
    drain(dice.shakes(&mut rng()));
    show(dice);
    compare::<Boggle<N>>();
}

fn grid(grid: &Grid) {
    keep(&(Grid::new(any(), any()), any::<&str>().parse::<Grid>()));
    keep(&(Grid::from_rows(any::<&[&str]>()), Grid::from_faces(any::<&[&[&str]]>())));
    keep(&(grid.rows(), grid.cols(), grid.faces(), grid.face(any())));
    keep(&(grid.trace(any()), grid.trace_until(any(), any::<bool>)));
    keep(&(grid.solve(any::<Words>()).min_length(any()), grid.score(any::<Words>())));
    show(grid);
    hash::<Grid>();
}

fn path(path: &Path, builder: &mut PathBuilder) {
    keep(&(path.len(), path.is_empty()));
    drain(path.cells());
    drain(path.cells().rev());
    hash::<Path>();

    keep(&(PathBuilder::new(any()), builder.push(any()), builder.pop()));
    keep(&(builder.path(), builder.word(), builder.starts_word(any::<Words>())));
    drain(builder.next_cells());
    builder.clear();
    compare::<PathBuilder>();
}

fn solver(solver: &mut Solver<Words>, found: &Found) {
    keep(&(solver.clone(), solver.next_within(any()), solver.score()));
    keep(&solver.clone().min_length(any()));
    drain(solver);
    keep(&(found.word(), found.points(), found.path(), found.beats(any())));
    hash::<Found>();
    keep(&(MinLength::new(any()), any::<MinLength>().get()));
}

fn round(round: &mut Round<Words>) {
    keep(&(Round::<Words>::new(any(), any()), Round::<Words>::from_bytes(any(), any())));
    keep(&Round::<Words>::with_rules(any(), any(), any(), any()));
    keep(&(round.grid(), round.words(), round.min_length(), round.save(any())));
    keep(&(round.limit_ms(), round.elapsed_ms(), round.remaining_ms()));
    round.set_elapsed_ms(any());
    keep(&(round.submit(any()), round.submit_path(any()), round.check(any(), any::<bool>)));
    keep(&(round.has_found(any()), round.score(), round.hint(), round.search_missed()));
    drain(round.found());
    drain(round.missed());
    keep(&any::<&mut Missed<Words>>().next_within(round, any()));
    drain(round.missed_until(any::<bool>));
    keep(&(round.hint_until(|_| any(), any::<bool>), round.search_hint()));
    keep(&any::<&mut Hint<Words>>().advance_within(round, any(), |_| any()));
    keep(&Round::<Words>::from_bytes_with_any_words(any(), any(), |word| keep(&word)));
    keep(&tally(any::<&[Round<Words>]>()).map(drain));
    compare::<Round<Words>>();
}
