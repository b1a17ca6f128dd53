//! The pilot, flying the built-in games and a few patterns made to trap it.

use std::sync::Arc;

use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Bundle, Buttons, Pads, Run, Setup, State};
use ferrocade_solver::{Goal, Route, STEP_TICKS, difficulty, mean, play, solve};

const WALL: &str = include_str!("patterns/wall.xml");
const DOOR: &str = include_str!("patterns/door.xml");

fn start(bundle: &Bundle, players: u8) -> Run {
    let mode = ferrocade_catalog::shelf().load(bundle).unwrap();
    Run::new(mode.clone(), Setup { players, ..mode.setup(1) }).unwrap()
}

fn built_in(game: &str, mode: &str, players: u8) -> Run {
    start(&ferrocade_catalog::shelf().built_in(game, mode).unwrap(), players)
}

fn pattern(xml: &str) -> Run {
    let files: MemoryFileSystem = [("pattern.xml", xml.as_bytes().to_vec())].into_iter().collect();
    start(&ferrocade_catalog::shelf().open("pattern.xml", Arc::new(files)).unwrap(), 1)
}

fn after(start: &Run, inputs: &[Pads]) -> Run {
    let mut run = start.clone();
    inputs.iter().for_each(|&pads| run.tick_unseen(pads));
    run
}

fn lasting(start: &Run, ticks: u32) -> Route {
    solve(start, Goal::lasting(ticks), |_| {})
}

fn assert_a_hand_could_follow(inputs: &[Pads]) {
    for step in inputs.chunks(STEP_TICKS as usize) {
        assert!(step.iter().all(|&pads| pads == step[0]));
        assert!(!step[0].unharmed && !(step[0].held[0] | step[0].held[1]).has(Buttons::BOMB));
    }
}

#[test]
fn every_game_is_played_unhit_and_better_than_by_standing_and_firing() {
    for game in ferrocade_catalog::shelf().built_in {
        for mode in
            ["arcade", "classic"].into_iter().filter(|&m| (*game, m) != ("runner", "classic"))
        {
            let start = built_in(game, mode, 1);
            let route = lasting(&start, 901);
            let end = after(&start, &route.inputs);
            assert!(route.is_found, "{game} {mode}");
            assert_eq!((end.ticks(), end.status().hits), (901, 0), "{game} {mode}");
            assert_a_hand_could_follow(&route.inputs);

            let tapping = [Buttons::FIRE.into(), Pads::default()].repeat(450);
            let idler = after(&start, &tapping).status().score;
            assert!(end.status().score > idler, "{game} {mode}: {:?}, {idler}", end.status());
        }
    }
}

#[test]
fn both_players_fly_and_fire() {
    let start = built_in("squadron", "arcade", 2);
    let route = lasting(&start, 600);
    assert_eq!((route.is_found, after(&start, &route.inputs).status().hits), (true, 0));
    for player in 0..2 {
        for button in [Buttons::LEFT | Buttons::RIGHT, Buttons::FIRE] {
            assert!(route.inputs.iter().any(|pads| pads.held[player].has(button)));
        }
    }
}

#[test]
fn the_hand_is_steady() {
    let inputs = lasting(&built_in("squadron", "arcade", 1), 1200).inputs;
    let changes = inputs.chunk_by(Pads::eq).count();
    assert!(changes < 4 * 20, "{changes} changes in 20 seconds");
}

#[test]
fn results_are_the_same_on_any_number_of_threads() {
    for (start, ticks) in [(built_in("drones", "arcade", 1), 600), (pattern(DOOR), 200)] {
        let on = |threads| {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                let route = lasting(&start, ticks);
                (difficulty(&start, &route.inputs, |_| {}), route)
            })
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn it_backs_up_to_reach_a_distant_gap() {
    let (start, mut seen) = (pattern(DOOR), Vec::new());
    let route = solve(&start, Goal::lasting(200), |run| seen.push(run.ticks()));
    assert_eq!((route.is_found, after(&start, &route.inputs).status().hits), (true, 0));
    assert!(!seen.is_sorted(), "the first try should have failed");
}

#[test]
fn a_solid_wall_has_no_route_and_the_longest_ends_as_it_is_hit() {
    let start = pattern(WALL);
    let route = lasting(&start, 600);
    let hits = |ticks| after(&start, &route.inputs[..ticks]).status().hits;
    assert!(!route.is_found);
    assert_eq!([route.inputs.len() - 1, route.inputs.len()].map(hits), [0, 1]);
    assert_eq!(difficulty(&start, &route.inputs, |_| {}).last().unwrap().difficulty, 1.0);
}

#[test]
fn play_takes_the_hit_that_it_must_and_goes_on_to_the_ending() {
    let start = pattern(WALL);
    let inputs = play(&start, 5000, false, |_| {});
    let end = after(&start, &inputs);
    assert_eq!((end.status().state, end.status().hits), (State::Cleared, 1));
    assert_eq!(end.ticks() as usize, inputs.len());
    assert_a_hand_could_follow(&inputs);
}

#[test]
fn a_playground_has_no_difficulty_and_a_race_has_some() {
    let mean_of = |mode| {
        let start = built_in("runner", mode, 1);
        mean(&difficulty(&start, &lasting(&start, 900).inputs, |_| {}))
    };
    assert_eq!(mean_of("classic"), 0.0);
    assert!(mean_of("arcade") > 0.0);
}
