//! Evaluating expressions.

use super::dice::Dice;
use crate::code::{Expr, Operator, Variable};

/// A remainder can take as long as this many other steps.
const REMAINDER_STEPS: u32 = 8;

/// What an expression can refer to.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub params: &'a [u64],
    pub rank: f64,
}

impl Scope<'_> {
    /// An expression's value, and how many steps it took.
    #[inline(always)]
    pub fn evaluate(self, expr: &Expr, operands: &[Expr], dice: &mut Dice) -> (f64, u32) {
        match *expr {
            Expr::Number(number) => (number, 0),
            Expr::Linear { variable, scale, offset } => {
                (self.read(variable, dice) * scale + offset, 0)
            }
            Expr::Binary(operator, first) => self.binary(operator, first as usize, operands, dice),
        }
    }

    fn binary(
        self,
        operator: Operator,
        first: usize,
        operands: &[Expr],
        dice: &mut Dice,
    ) -> (f64, u32) {
        let (left, left_steps) = self.evaluate(&operands[first], operands, dice);
        let (right, right_steps) = self.evaluate(&operands[first + 1], operands, dice);
        let own_steps = if operator == Operator::Remainder { REMAINDER_STEPS } else { 1 };
        (operator.apply(left, right), left_steps + right_steps + own_steps)
    }

    #[inline(always)]
    fn read(self, variable: Variable, dice: &mut Dice) -> f64 {
        match variable {
            Variable::Rank => self.rank,
            Variable::Rand => dice.roll(),
            Variable::Param(0) => f64::from(self.params.is_empty()),
            Variable::Param(number) => {
                self.params.get(usize::from(number) - 1).map_or(1.0, |&bits| f64::from_bits(bits))
            }
        }
    }
}
