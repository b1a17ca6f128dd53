//! The compact form of a pattern, which the compiler writes and threads run.

use std::ops::Range;

/// A whole compiled file.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// Where in the file each op came from.
    pub spans: Vec<Range<usize>>,
    pub operands: Vec<Expr>,
    /// The `<param>` lists of all references, end to end.
    pub arguments: Vec<Expr>,
    /// The `<bullet>` elements, in the order of the file.
    pub bullets: Vec<BulletCode>,
    /// The first op of each of an emitter's threads.
    pub tops: Vec<u32>,
    pub horizontal: bool,
}

/// One instruction.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Op {
    Fire {
        launch: Velocity,
        bullet: u16,
        arguments: Option<Arguments>,
    },
    ChangeDirection {
        goal: Value,
        term: Count,
    },
    ChangeSpeed {
        goal: Value,
        term: Count,
    },
    Accel {
        goals: [Option<Value>; 2],
        term: Count,
    },
    Wait(Count),
    Vanish,
    /// An empty action, which like any element waits for the clock.
    Nothing,
    /// Pushes the count for the [`Op::Loop`] that closes it.
    Repeat(Count),
    /// Without arguments, the routine sees its caller's parameters. A tail call takes the place
    /// of its caller, so an action that ends by calling itself can run for ever.
    Call {
        entry: u32,
        arguments: Option<Arguments>,
        tail: bool,
    },
    Loop {
        body: u32,
    },
    Return,
    /// Ends the turn between two of a bullet's actions.
    NextPart,
    End,
}

impl Op {
    /// Whether this only closes something. Such ops run even after a wait has begun, because a
    /// part that ends with a wait runs out when the wait is executed.
    pub fn closes(&self) -> bool {
        matches!(self, Op::Loop { .. } | Op::Return | Op::NextPart | Op::End)
    }
}

/// A `<bullet>` element.
#[derive(Clone, Copy, Debug)]
pub struct BulletCode {
    pub launch: Velocity,
    /// The first op of its script, if it has one.
    pub entry: Option<u32>,
}

/// The direction and speed given by a `<fire>` or a `<bullet>`.
#[derive(Clone, Copy, Debug)]
pub struct Velocity {
    pub direction: Option<Value>,
    pub speed: Option<Value>,
}

/// An expression and its `type`.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub kind: Kind,
    pub expr: Expr,
}

/// What a value is measured from. Anything but a direction takes `Aim` to mean `Absolute`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

/// A run of [`Code::arguments`].
#[derive(Clone, Copy, Debug)]
pub struct Arguments {
    pub first: u32,
    pub count: u8,
}

/// A wait, a term or a number of passes. It is truncated towards zero, and NaN is 0.
#[derive(Clone, Copy, Debug)]
pub enum Count {
    Fixed(i32),
    Computed(Expr),
}

/// An expression. Most are simple enough to need nothing outside their op.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Expr {
    Number(f64),
    /// `variable * scale + offset`
    Linear {
        variable: Variable,
        scale: f64,
        offset: f64,
    },
    /// Works on two neighbours in [`Code::operands`], of which this is the first.
    Binary(Operator, u32),
}

#[derive(Clone, Copy, Debug)]
pub enum Variable {
    Rank,
    Rand,
    Param(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    #[inline]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => libm::fmod(left, right),
        }
    }
}
