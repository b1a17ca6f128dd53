//! Runs [BulletML](http://www.asahi-net.or.jp/~cs8k-cyu/bulletml/) bullet patterns as libbulletml
//! does, with state that can be cloned and saved.
//!
//! A [`Pattern`] is a compiled file, and never changes. A [`Barrage`] holds all the emitters and
//! bullets of a list of patterns. It is plain data, and runs to the same bits on every platform.
//!
//! x grows rightwards and y downwards. Directions are degrees, 0 up and 90 right. Speeds are
//! distances per tick.
//!
//! ```
//! use ferrocade_bulletml::{Barrage, DVec2, Gun, Pattern, Rand, Rect, Verdict, velocity};
//!
//! let patterns = [Pattern::compile(
//!     br#"<bulletml>
//!       <action label="top">
//!         <repeat><times>12</times><action>
//!           <fire><direction type="sequence">30</direction><bullet label="petal"/></fire>
//!         </action></repeat>
//!         <wait>40 - 20 * $rank</wait>
//!       </action>
//!     </bulletml>"#,
//! )?];
//! let field = Rect { min: DVec2::ZERO, max: DVec2::new(480.0, 640.0) };
//! let (foe, ship) = (DVec2::new(240.0, 100.0), DVec2::new(200.0, 500.0));
//!
//! let mut barrage = Barrage::new(4096, Rand::Seeded(7));
//! let gun = barrage.start(&patterns, Gun { scale: 1.6, tag: 3, ..Gun::default() });
//! barrage.fire(foe, velocity(180.0, 4.0), 9); // A plain shot needs no pattern.
//!
//! let (mut hits, mut grazes) = (0, 0);
//! for _ in 0..260 {
//!     barrage.place(gun, foe);
//!     barrage.mute(gun, foe.distance(ship) < 40.0);
//!     if barrage.has_ended(gun) {
//!         barrage.restart(gun);
//!     }
//!     barrage.tick(&patterns, &[ship]);
//!     barrage.cull(field, 100.0);
//!     barrage.judge_within(Rect::around(ship, 16.0), |bullet| {
//!         if bullet.position.distance(ship) < 3.0 {
//!             hits += 1;
//!             return Verdict::Remove;
//!         }
//!         grazes += u32::from(!bullet.marked);
//!         Verdict::Mark
//!     });
//! }
//! barrage.stop(gun);
//! assert_eq!((hits, grazes), (1, 1));
//!
//! // Each bullet knows its gun's tag and its element, so a game can choose its look.
//! let bullet = barrage.bullets().next().unwrap();
//! let element = usize::from(bullet.source.unwrap().element);
//! assert_eq!((bullet.tag, patterns[0].bullet_labels()[element].as_deref()), (3, Some("petal")));
//! # Ok::<(), ferrocade_bulletml::CompileError>(())
//! ```
//!
//! # Bad patterns
//!
//! [`Pattern::compile`] gives each [`Problem`] a line, a span and a cause. A pattern that runs away
//! meets one of the [`limits`]: the excess is dropped, the tick's [`Report`] says so, and the rest
//! carries on. [`Pattern::trial`] looks for that before anyone plays.
//!
//! # Cost
//!
//! A straight bullet is a position and a velocity, in about 40 bytes. A scripted one has a thread
//! and ramps besides, until its script ends. Ramps are functions of time, worked out for eight
//! bullets at once; a thread is touched only in the tick when its wait ends. A barrage has at most
//! seven allocations for a clone to copy, however many bullets it holds.

mod barrage;
mod bullet;
mod code;
mod compile;
mod growth;
pub mod limits;
mod pattern;
mod problem;
mod run;

pub use barrage::{Barrage, Report, Verdict};
pub use bullet::{Bullet, BulletId, Rect, Source};
pub use glam::DVec2;
pub use pattern::Pattern;
pub use problem::{Cause, CompileError, Limit, Overrun, Problem};
pub use run::{
    compass::{direction, velocity},
    dice::Rand,
    emitters::{EmitterId, Gun},
};
