//! Every stage of both campaigns, at every difficulty, can be played through without a hit, and is
//! harder than the stage before and the difficulty below.

use std::str;

use ferrocade_engine::{Buttons, Pads, Run, Script, Setup, TICKS_PER_SECOND};
use ferrocade_solver::{Goal, SAMPLE_TICKS, difficulty, mean, solve};

use crate::{ADVICE, built_in, recording};

const STAGE: Goal = Goal { ticks: 15 * 60 * TICKS_PER_SECOND, one_stage: true };
const STEPS_PER_LINE: usize = 16;
/// An estimate of a route's difficulty takes one sample in this many, and is within a few points.
const SPARSENESS: usize = 6;

/// A route that has been followed to its stage's end.
struct Route {
    path: String,
    /// Its stage and its difficulty.
    place: [usize; 2],
    start: Run,
    inputs: Vec<Pads>,
}

#[test]
fn squadron_has_a_route_through_every_stage_and_grows_harder() {
    check_campaign("squadron");
}

#[test]
fn drones_has_a_route_through_every_stage_and_grows_harder() {
    check_campaign("drones");
}

#[test]
fn a_route_that_is_hit_stops_short_or_bombs_is_faulted() {
    let mode = built_in("squadron", "arcade");
    let start = Run::new(mode.clone(), mode.setup(1)).unwrap();
    for (keys, fault) in [("none:50000", "is hit"), ("fire:60", "stops"), ("bomb:4", "bombs")] {
        assert!(follow(&start, keys.as_bytes()).unwrap_err().starts_with(fault), "{keys}");
    }
}

fn check_campaign(game: &str) {
    let (mode, mut routes, mut faults) = (built_in(game, "arcade"), Vec::new(), Vec::new());
    let stages = (0..).zip(&mode.outline.sections).filter(|(_, section)| section.is_stage);
    for (number, (section, stage)) in stages.enumerate() {
        for (difficulty, level) in (0..).zip(&mode.outline.difficulties) {
            let start = Run::new(mode.clone(), Setup { section, difficulty, ..mode.setup(1) });
            let start = start.unwrap();
            let path = format!("tests/routes/{game}/{}-{level}.keys", stage.name).to_lowercase();
            let is_current = |keys: &[u8]| follow(&start, keys).is_ok();
            let keys = recording(&path, is_current, || find(&start, &path));
            let place = [number, difficulty.into()];
            match follow(&start, &keys) {
                Ok(inputs) => routes.push(Route { path, place, start, inputs }),
                Err(fault) => faults.push(format!("{path} {fault}\n")),
            }
        }
    }
    assert!(faults.is_empty(), "{}{ADVICE}", faults.concat());
    assert_grow_harder(&routes);
}

fn assert_grow_harder(routes: &[Route]) {
    let estimated: Vec<_> = routes.iter().map(|it| (it, mean_difficulty(it, SPARSENESS))).collect();
    for &(easier, low) in &estimated {
        let [stage, level] = easier.place;
        let next = [[stage + 1, level], [stage, level + 1]];
        for &(harder, high) in estimated.iter().filter(|(route, _)| next.contains(&route.place)) {
            // Measuring in full is slow, but an estimate alone must not fail the test.
            let rises = low < high || mean_difficulty(easier, 1) < mean_difficulty(harder, 1);
            assert!(rises, "{} is no harder than {}", harder.path, easier.path);
        }
    }
}

/// Takes one in `sparseness` of the samples that `solve` would.
fn mean_difficulty(route: &Route, sparseness: usize) -> f32 {
    let (mut run, mut samples) = (route.start.clone(), Vec::new());
    for stretch in route.inputs.chunks(sparseness * SAMPLE_TICKS as usize) {
        samples.extend(difficulty(&run, &stretch[..1], |_| {}));
        stretch.iter().for_each(|&pads| run.tick_unseen(pads));
    }
    mean(&samples)
}

fn follow(start: &Run, keys: &[u8]) -> Result<Vec<Pads>, String> {
    let (mut run, script) = (start.clone(), str::from_utf8(keys).unwrap().parse::<Script>());
    let script = script.unwrap();
    let inputs: Vec<_> = script.pads().take(script.ticks() as usize).collect();
    for &pads in &inputs {
        run.tick_unseen(pads);
        if pads.held[0].has(Buttons::BOMB) {
            return Err(format!("bombs at tick {}", run.ticks()));
        } else if run.status().hits > 0 {
            return Err(format!("is hit at tick {}", run.ticks()));
        }
    }
    STAGE.is_finished(start, &run).then_some(inputs).ok_or("stops before the stage's end".into())
}

fn find(start: &Run, path: &str) -> Vec<u8> {
    let inputs = solve(start, STAGE, |_| {}).inputs;
    let percent = 100.0 * mean(&difficulty(start, &inputs, |_| {}));
    println!("{path}: {} ticks, mean difficulty {percent:.1}%", inputs.len());
    let steps: Vec<_> = inputs.chunk_by(Pads::eq).map(step).collect();
    steps.chunks(STEPS_PER_LINE).flat_map(|line| (line.join(" ") + "\n").into_bytes()).collect()
}

/// Ticks with the same input, as `run --keys` takes them.
fn step(ticks: &[Pads]) -> String {
    let held = Buttons::NAMED.into_iter().filter(|&(_, button)| ticks[0].held[0].has(button));
    let names: Vec<_> = held.map(|(name, _)| name).collect();
    format!("{}:{}", if names.is_empty() { "none".into() } else { names.join("+") }, ticks.len())
}
