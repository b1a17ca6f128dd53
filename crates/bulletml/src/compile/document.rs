//! Text to a tree of BulletML elements.

use crate::{Cause, limits, problem::Problems};
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use std::ops::Range;

/// The elements of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Bulletml,
    Bullet,
    Action,
    Fire,
    ChangeDirection,
    ChangeSpeed,
    Accel,
    Wait,
    Vanish,
    Repeat,
    Direction,
    Speed,
    Horizontal,
    Vertical,
    Term,
    Times,
    BulletRef,
    ActionRef,
    FireRef,
    Param,
}

impl Name {
    /// In the order of the variants.
    const SPELLINGS: [(Self, &str); 20] = [
        (Self::Bulletml, "bulletml"),
        (Self::Bullet, "bullet"),
        (Self::Action, "action"),
        (Self::Fire, "fire"),
        (Self::ChangeDirection, "changeDirection"),
        (Self::ChangeSpeed, "changeSpeed"),
        (Self::Accel, "accel"),
        (Self::Wait, "wait"),
        (Self::Vanish, "vanish"),
        (Self::Repeat, "repeat"),
        (Self::Direction, "direction"),
        (Self::Speed, "speed"),
        (Self::Horizontal, "horizontal"),
        (Self::Vertical, "vertical"),
        (Self::Term, "term"),
        (Self::Times, "times"),
        (Self::BulletRef, "bulletRef"),
        (Self::ActionRef, "actionRef"),
        (Self::FireRef, "fireRef"),
        (Self::Param, "param"),
    ];

    pub fn spelling(self) -> &'static str {
        Self::SPELLINGS[self as usize].1
    }
}

/// One element. Elements refer to each other by their place in the file; the root is first.
pub struct Element {
    pub name: Name,
    /// The opening tag.
    pub span: Range<usize>,
    pub label: Option<String>,
    pub kind: Option<String>,
    /// The text directly inside, without comments.
    pub text: String,
    /// Everything between the tags.
    pub content: Range<usize>,
    pub parent: usize,
    pub children: Vec<usize>,
}

/// Reads every element. No DOCTYPE is followed and no declared entity is expanded.
pub fn read(text: &str, problems: &mut Problems) -> Vec<Element> {
    let mut tree = Tree { elements: Vec::new(), open: Vec::new(), problems };
    if let Err((span, cause)) = tree.read(text) {
        tree.problems.error(span, cause);
    }
    tree.elements
}

struct Tree<'a, 'b> {
    elements: Vec<Element>,
    open: Vec<usize>,
    problems: &'a mut Problems<'b>,
}

impl Tree<'_, '_> {
    fn read(&mut self, text: &str) -> Result<(), (Range<usize>, Cause)> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                let at = (reader.error_position() as usize).max(start);
                (at..at + 1, xml(error))
            })?;
            if event == Event::Eof {
                return self.finish();
            }
            let span = start..reader.buffer_position() as usize;
            self.take(event, span.clone()).map_err(|cause| (span, cause))?;
        }
    }

    fn take(&mut self, event: Event, span: Range<usize>) -> Result<(), Cause> {
        match event {
            Event::Start(tag) => self.open(&tag, span)?,
            Event::End(_) => {
                if let Some(closed) = self.open.pop() {
                    self.elements[closed].content.end = span.start;
                }
            }
            Event::Text(text) => self.append(&text),
            Event::CData(text) => self.append(&text),
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(xml)? {
                Some(character) => self.append(character.encode_utf8(&mut [0; 4])),
                // No named entity belongs in an expression, which will say so.
                None => self.append("&"),
            },
            _ => {}
        }
        Ok(())
    }

    fn append(&mut self, text: &str) {
        if let Some(&innermost) = self.open.last() {
            self.elements[innermost].text.push_str(text);
        }
    }

    fn open(&mut self, tag: &BytesStart, span: Range<usize>) -> Result<(), Cause> {
        let index = self.elements.len();
        if index >= limits::ELEMENTS {
            return Err(Cause::TooLarge { limit: limits::ELEMENTS, what: "elements" });
        }
        if self.open.len() >= limits::NESTING {
            return Err(Cause::TooLarge { limit: limits::NESTING, what: "levels of nesting" });
        }
        let name = self.name(tag, &span);
        let parent = self.open.last().copied();
        if parent.is_none() && (index > 0 || name != Some(Name::Bulletml)) {
            return Err(Cause::NotBulletml);
        }
        let mut element = Element {
            // An unknown element is an error already; the stand-in lets the search for more go on.
            name: name.unwrap_or(Name::Action),
            content: span.end..span.end,
            span,
            label: None,
            kind: None,
            text: String::new(),
            parent: parent.unwrap_or(0),
            children: Vec::new(),
        };
        self.read_attributes(tag, &mut element)?;
        if let Some(parent) = parent {
            self.elements[parent].children.push(index);
        }
        self.elements.push(element);
        self.open.push(index);
        Ok(())
    }

    fn name(&mut self, tag: &BytesStart, span: &Range<usize>) -> Option<Name> {
        let typed = tag.local_name().into_inner();
        let known = Name::SPELLINGS.iter().find(|(_, name)| name.eq_ignore_ascii_case(typed));
        if known.is_none() && !self.open.is_empty() {
            let cause = Cause::UnknownElement(tag.name().0.to_owned());
            self.problems.mistyped(span.clone(), cause, typed, Name::SPELLINGS.map(|pair| pair.1));
        }
        known.map(|pair| pair.0)
    }

    fn read_attributes(&mut self, tag: &BytesStart, element: &mut Element) -> Result<(), Cause> {
        // The reader's own search for repeats would be quadratic, and only two names matter.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(xml)?;
            let key = attribute.key.0;
            let slot = match key.to_ascii_lowercase().as_str() {
                "label" => &mut element.label,
                "type" => &mut element.kind,
                other if other == "xmlns" || other.contains(':') => continue,
                _ => {
                    self.problems.warn(element.span.clone(), Cause::IgnoredAttribute(key.into()));
                    continue;
                }
            };
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(xml)?;
            if value.contains(char::REPLACEMENT_CHARACTER) {
                return Err(Cause::WrongEncoding);
            }
            if slot.replace(value.into_owned()).is_some() {
                return Err(xml(format!("`{key}` is given twice")));
            }
        }
        Ok(())
    }

    fn finish(&self) -> Result<(), (Range<usize>, Cause)> {
        match self.open.last() {
            Some(&open) => Err((self.elements[open].span.clone(), xml("this is never closed"))),
            None if self.elements.is_empty() => Err((0..0, Cause::NotBulletml)),
            None => Ok(()),
        }
    }
}

fn xml(error: impl ToString) -> Cause {
    Cause::Xml(error.to_string())
}
