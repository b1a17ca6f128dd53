//! Elements to ops.
//!
//! Each bullet, and each action or fire that can be referred to, is generated once, as a routine.
//! A method that returns `None` has reported why.

use super::{
    document::{Element, Name},
    expression,
};
use crate::{
    Cause,
    code::{Arguments, BulletCode, Code, Count, Expr, Kind, Op, Value, Velocity},
    limits,
    problem::Problems,
};
use std::collections::BTreeMap;

/// `$9` is the last parameter that an expression can name.
const USABLE_PARAMS: usize = 9;

pub fn generate(elements: &[Element], problems: &mut Problems) -> Code {
    let indexed = || elements.iter().enumerate();
    let mut generator = Generator {
        elements,
        problems,
        // Collecting keeps the later of two definitions.
        labels: indexed().filter_map(|(i, e)| Some(((e.name, e.label.as_deref()?), i))).collect(),
        bullets: indexed().filter(|(_, e)| e.name == Name::Bullet).map(|(i, _)| i).collect(),
        used: vec![false; elements.len()],
        code: Code::default(),
    };
    generator.file();
    generator.warn_of_unused();
    generator.code
}

struct Generator<'a, 'b> {
    elements: &'a [Element],
    problems: &'a mut Problems<'b>,
    labels: BTreeMap<(Name, &'a str), usize>,
    bullets: Vec<usize>,
    used: Vec<bool>,
    code: Code,
}

impl<'a> Generator<'a, '_> {
    fn file(&mut self) {
        let orientations = [("none", false), ("vertical", false), ("horizontal", true)];
        self.code.horizontal = self.choice(0, &orientations).unwrap_or_default();
        self.used[0] = true;
        let mut entries = vec![0; self.elements.len()];
        for (index, element) in self.elements.iter().enumerate() {
            match element.name {
                Name::Bullet => self.bullet(index),
                Name::Action | Name::Fire if element.label.is_some() || element.parent == 0 => {
                    entries[index] = self.routine(index);
                }
                _ => continue,
            }
            self.used[index] |= element.parent == 0;
        }
        self.tops();
        // Until now a call has named its routine by element.
        for op in &mut self.code.ops {
            if let Op::Call { entry, .. } = op {
                *entry = entries[*entry as usize];
            }
        }
    }

    fn tops(&mut self) {
        for (index, element) in self.elements.iter().enumerate() {
            let label = element.label.as_deref().unwrap_or_default();
            if element.name == Name::Action && label.starts_with("top") {
                self.code.tops.push(self.next_op());
                self.emit(index, call(index, None));
                self.emit(index, Op::End);
            }
        }
        if self.code.tops.is_empty() {
            let near = self.labels.keys().any(|&(name, label)| {
                name == Name::Action && label.to_lowercase().starts_with("top")
            });
            let span = self.elements[0].span.clone();
            self.problems.mistyped(span, Cause::NoTop, "top", near.then_some("top"));
        } else if self.code.tops.len() > limits::TOP_ACTIONS {
            self.error(0, Cause::TooLarge { limit: limits::TOP_ACTIONS, what: "`top` actions" });
        }
    }

    fn routine(&mut self, index: usize) -> u32 {
        let entry = self.next_op();
        self.inline(index);
        if let Some(Op::Call { tail, .. }) = self.code.ops[entry as usize..].last_mut() {
            *tail = true;
        }
        self.emit(index, Op::Return);
        entry
    }

    fn bullet(&mut self, index: usize) {
        let launch = self.velocity(index);
        let mut parts = self.children(index, Name::Action);
        parts.extend(self.children(index, Name::ActionRef));
        let entry = (!parts.is_empty()).then(|| self.next_op());
        for (done, &part) in parts.iter().enumerate() {
            self.statement(part);
            self.emit(part, if done + 1 < parts.len() { Op::NextPart } else { Op::End });
        }
        self.code.bullets.push(BulletCode { launch, entry });
    }

    fn statement(&mut self, index: usize) {
        let element = &self.elements[index];
        if matches!(element.name, Name::Action | Name::Fire) && element.label.is_some() {
            self.emit(index, call(index, None));
        } else {
            self.inline(index);
        }
    }

    fn inline(&mut self, index: usize) -> Option<()> {
        let element = &self.elements[index];
        let op = match element.name {
            Name::Action if !element.children.is_empty() => {
                self.used[index] = true;
                element.children.iter().for_each(|&child| self.statement(child));
                return Some(());
            }
            Name::Action => Op::Nothing,
            Name::Repeat => self.repeat(index)?,
            Name::Fire => self.fire(index)?,
            Name::Bullet | Name::BulletRef => {
                return self.incomplete(index, "a `<fire>` around it");
            }
            Name::ActionRef => call(self.target(index, Name::Action)?, self.arguments(index)),
            Name::FireRef => call(self.target(index, Name::Fire)?, self.arguments(index)),
            Name::ChangeDirection => Op::ChangeDirection {
                goal: self.goal(index, Name::Direction, "a `<direction>`")?,
                term: self.term(index)?,
            },
            Name::ChangeSpeed => Op::ChangeSpeed {
                goal: self.goal(index, Name::Speed, "a `<speed>`")?,
                term: self.term(index)?,
            },
            Name::Accel => Op::Accel { goals: self.accel_goals(index), term: self.term(index)? },
            Name::Wait => Op::Wait(self.count(index)),
            Name::Vanish => Op::Vanish,
            _ if self.used[index] => return Some(()),
            // Like libbulletml, pass over a misplaced element. It earns a warning.
            _ => {
                self.code.spans.push(element.span.clone());
                self.code.ops.push(Op::Nothing);
                return Some(());
            }
        };
        self.emit(index, op);
        Some(())
    }

    /// Generates a repeat and its body, and returns the op that closes them.
    fn repeat(&mut self, index: usize) -> Option<Op> {
        let times = self.required(index, &[Name::Times], "a `<times>`")?;
        let needs = "an `<action>` or `<actionRef>`";
        let first = self.required(index, &[Name::Action, Name::ActionRef], needs)?;
        let times = self.count(times);
        self.emit(index, Op::Repeat(times));
        let body = self.next_op();
        for &child in self.elements[index].children.iter().filter(|&&child| child >= first) {
            self.statement(child);
        }
        Some(Op::Loop { body })
    }

    fn fire(&mut self, index: usize) -> Option<Op> {
        let launch = self.velocity(index);
        let needs = "a `<bullet>` or `<bulletRef>`";
        let child = self.required(index, &[Name::Bullet, Name::BulletRef], needs)?;
        let (bullet, arguments) = match self.elements[child].name {
            Name::Bullet => (child, None),
            _ => (self.target(child, Name::Bullet)?, self.arguments(child)),
        };
        let bullet = self.bullets.partition_point(|&earlier| earlier < bullet) as u16;
        Some(Op::Fire { launch, bullet, arguments })
    }

    fn velocity(&mut self, index: usize) -> Velocity {
        Velocity {
            direction: self.optional(index, Name::Direction),
            speed: self.optional(index, Name::Speed),
        }
    }

    fn accel_goals(&mut self, index: usize) -> [Option<Value>; 2] {
        let horizontal = self.optional(index, Name::Horizontal);
        let vertical = self.optional(index, Name::Vertical);
        if !self.code.horizontal {
            return [horizontal, vertical];
        }
        let operands = &mut self.code.operands;
        let negated = horizontal.map(|v| Value { expr: expression::negate(v.expr, operands), ..v });
        [vertical, negated]
    }

    fn goal(&mut self, index: usize, name: Name, needs: &'static str) -> Option<Value> {
        self.required(index, &[name], needs).map(|child| self.value(child))
    }

    fn term(&mut self, index: usize) -> Option<Count> {
        self.required(index, &[Name::Term], "a `<term>`").map(|child| self.count(child))
    }

    fn count(&mut self, index: usize) -> Count {
        match self.expression(index) {
            Expr::Number(number) => Count::Fixed(number as i32),
            expr => Count::Computed(expr),
        }
    }

    fn optional(&mut self, index: usize, name: Name) -> Option<Value> {
        self.child(index, name).map(|child| self.value(child))
    }

    fn value(&mut self, index: usize) -> Value {
        let kinds = [
            ("aim", Kind::Aim),
            ("absolute", Kind::Absolute),
            ("relative", Kind::Relative),
            ("sequence", Kind::Sequence),
        ];
        Value {
            kind: self.choice(index, &kinds).unwrap_or(Kind::Aim),
            expr: self.expression(index),
        }
    }

    fn expression(&mut self, index: usize) -> Expr {
        let element = &self.elements[index];
        self.used[index] = true;
        expression::parse(&element.text, &mut self.code.operands).unwrap_or_else(|cause| {
            self.problems.error(element.content.clone(), cause);
            Expr::Number(0.0)
        })
    }

    fn arguments(&mut self, index: usize) -> Option<Arguments> {
        let params = self.children(index, Name::Param);
        let mut exprs: Vec<_> = params.into_iter().map(|param| self.expression(param)).collect();
        exprs.truncate(USABLE_PARAMS);
        let first = self.code.arguments.len() as u32;
        self.code.arguments.extend(&exprs);
        Some(Arguments { first, count: exprs.len() as u8 })
    }

    /// The element of the given kind that a reference names.
    fn target(&mut self, index: usize, name: Name) -> Option<usize> {
        let element = &self.elements[index];
        let Some(label) = element.label.as_deref() else {
            return self.incomplete(index, "a `label`");
        };
        let target = self.labels.get(&(name, label)).copied();
        if target.is_none() {
            let cause = Cause::MissingLabel { element: name.spelling(), label: label.to_owned() };
            let known = self.labels.keys().filter(|key| key.0 == name).map(|key| key.1);
            self.problems.mistyped(element.span.clone(), cause, label, known);
        }
        target
    }

    /// The meaning of an element's `type`, if it has one.
    fn choice<T: Copy>(&mut self, index: usize, choices: &[(&str, T)]) -> Option<T> {
        let element = &self.elements[index];
        let typed = element.kind.as_deref()?.trim();
        let chosen = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(typed));
        if chosen.is_none() {
            let (cause, known) = (Cause::UnknownType(typed.into()), choices.iter().map(|c| c.0));
            self.problems.mistyped(element.span.clone(), cause, typed, known);
        }
        chosen.map(|choice| choice.1)
    }

    fn children(&self, index: usize, name: Name) -> Vec<usize> {
        let children = self.elements[index].children.iter().copied();
        children.filter(|&child| self.elements[child].name == name).collect()
    }

    fn child(&self, index: usize, name: Name) -> Option<usize> {
        self.children(index, name).first().copied()
    }

    /// The first child with the first of `names` that occurs at all.
    fn required(&mut self, index: usize, names: &[Name], needs: &'static str) -> Option<usize> {
        let child = names.iter().find_map(|&name| self.child(index, name));
        child.inspect(|&child| self.used[child] = true).or_else(|| self.incomplete(index, needs))
    }

    fn incomplete<T>(&mut self, index: usize, needs: &'static str) -> Option<T> {
        let element = self.elements[index].name.spelling();
        self.error(index, Cause::Incomplete { element, needs });
        None
    }

    fn error(&mut self, index: usize, cause: Cause) {
        self.problems.error(self.elements[index].span.clone(), cause);
    }

    fn next_op(&self) -> u32 {
        self.code.ops.len() as u32
    }

    fn emit(&mut self, index: usize, op: Op) {
        self.used[index] = true;
        self.code.ops.push(op);
        self.code.spans.push(self.elements[index].span.clone());
    }

    fn warn_of_unused(&mut self) {
        for (element, &used) in self.elements.iter().zip(&self.used) {
            if !used && self.used[element.parent] {
                let parent = self.elements[element.parent].name.spelling();
                let cause = Cause::IgnoredElement { element: element.name.spelling(), parent };
                self.problems.warn(element.span.clone(), cause);
            }
        }
    }
}

fn call(element: usize, arguments: Option<Arguments>) -> Op {
    Op::Call { entry: element as u32, arguments, tail: false }
}
