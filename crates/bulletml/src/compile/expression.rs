//! Text such as `1 + $rank * 2` to an [`Expr`].

use crate::{
    Cause,
    code::{Expr, Operator, Variable},
    limits,
};

/// Binary operators, from loosest to tightest.
const PRECEDENCE: [&[(char, Operator)]; 2] = [
    &[('+', Operator::Add), ('-', Operator::Subtract)],
    &[('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)],
];

/// Parses `text`, adding its inner nodes to `operands`. Empty text is 0.
pub fn parse(text: &str, operands: &mut Vec<Expr>) -> Result<Expr, Cause> {
    let mut parser = Parser { rest: text.trim(), operands, seen: 0 };
    if parser.rest.is_empty() {
        return Ok(Expr::Number(0.0));
    }
    let root = parser.chain(0)?;
    if parser.rest.is_empty() { Ok(root) } else { Err(parser.expected("one of `+ - * / %`")) }
}

/// Joins two expressions, folding them into one wherever that rounds no differently.
fn combine(operator: Operator, left: Expr, right: Expr, operands: &mut Vec<Expr>) -> Expr {
    use {Expr::*, Operator::*};
    match (operator, left, right) {
        (_, Number(left), Number(right)) => Number(operator.apply(left, right)),
        (Multiply, Linear { variable, scale: sign, offset: 0.0 }, Number(scale))
        | (Multiply, Number(scale), Linear { variable, scale: sign, offset: 0.0 })
            if sign.abs() == 1.0 =>
        {
            Linear { variable, scale: sign * scale, offset: -0.0 }
        }
        (Add, Linear { variable, scale, offset: 0.0 }, Number(offset))
        | (Add, Number(offset), Linear { variable, scale, offset: 0.0 }) => {
            Linear { variable, scale, offset }
        }
        (Subtract, Linear { variable, scale, offset: 0.0 }, Number(offset)) => {
            Linear { variable, scale, offset: -offset }
        }
        (Subtract, Number(offset), Linear { variable, scale, offset: 0.0 }) => {
            Linear { variable, scale: -scale, offset }
        }
        _ => {
            operands.extend([left, right]);
            Binary(operator, operands.len() as u32 - 2)
        }
    }
}

/// An expression with its sign changed.
pub fn negate(expr: Expr, operands: &mut Vec<Expr>) -> Expr {
    combine(Operator::Multiply, Expr::Number(-1.0), expr, operands)
}

struct Parser<'a> {
    /// What is still to be read. Never starts with a space.
    rest: &'a str,
    operands: &'a mut Vec<Expr>,
    /// How many operands have been read.
    seen: usize,
}

impl<'a> Parser<'a> {
    fn chain(&mut self, level: usize) -> Result<Expr, Cause> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.operand() };
        let mut left = self.chain(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.eat(*sign)) {
            let right = self.chain(level + 1)?;
            left = combine(operator, left, right, self.operands);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr, Cause> {
        // This also bounds the recursion, both here and when the expression is evaluated.
        self.seen += 1;
        if self.seen > limits::OPERANDS {
            let what = "operands in an expression";
            return Err(Cause::TooLarge { limit: limits::OPERANDS, what });
        }
        if self.eat('-') {
            Ok(negate(self.operand()?, self.operands))
        } else if self.eat('(') {
            let inner = self.chain(0)?;
            if self.eat(')') { Ok(inner) } else { Err(self.expected("`)`")) }
        } else if self.rest.starts_with('$') {
            self.variable()
        } else {
            self.number()
        }
    }

    fn variable(&mut self) -> Result<Expr, Cause> {
        let name = self.take_while(|c| c == '$' || c.is_ascii_alphanumeric());
        let alone = |variable| Expr::Linear { variable, scale: 1.0, offset: -0.0 };
        match name.to_ascii_lowercase().as_bytes() {
            b"$rank" => Ok(alone(Variable::Rank)),
            b"$rand" => Ok(alone(Variable::Rand)),
            [b'$', digit @ b'0'..=b'9'] => Ok(alone(Variable::Param(digit - b'0'))),
            _ => Err(Cause::Expression(format!(
                "unknown variable `{name}`; there are `$rank`, `$rand` and `$1` to `$9`"
            ))),
        }
    }

    fn number(&mut self) -> Result<Expr, Cause> {
        let digits = self.take_while(|c| c == '.' || c.is_ascii_digit());
        match digits.parse() {
            Ok(number) => Ok(Expr::Number(number)),
            Err(_) if digits.is_empty() => Err(self.expected("a number, a variable or `(`")),
            Err(_) => Err(Cause::Expression(format!("`{digits}` is not a number"))),
        }
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn expected(&self, what: &str) -> Cause {
        Cause::Expression(match self.rest.chars().next() {
            Some(found) => format!("expected {what}, found `{}`", found.escape_debug()),
            None => format!("expected {what} at the end"),
        })
    }
}
