//! Leads from a key path back to where its value was written.

use std::fmt::Display;

use crate::{Content, Diagnostic, KeyPath, Node, Shape, SourceSpan};

/// A merged document, in which each value has the span of whichever included file set it.
pub struct SourceMap {
    root: Node,
}

impl SourceMap {
    /// The source map of the document `root`.
    pub fn new(root: Node) -> Self {
        Self { root }
    }

    /// The document, as it was written.
    pub fn get_root(&self) -> &Node {
        &self.root
    }

    /// The value at exactly `path`, if it was written.
    pub fn find_node(&self, path: &KeyPath) -> Option<&Node> {
        let (node, depth) = self.follow_path(path);
        (depth == path.0.len()).then_some(node)
    }

    /// The file and span of the value at exactly `path`, if it was written.
    pub fn find_span(&self, path: &KeyPath) -> Option<&SourceSpan> {
        self.find_node(path).map(|node| &node.span)
    }

    /// Splits `dotted` at its dots, except those within a key that the document has.
    pub(crate) fn parse_path(&self, dotted: &str) -> KeyPath {
        let (mut path, mut rest) = (KeyPath::default(), Some(dotted));
        while let Some(text) = rest {
            let parent = self.find_node(&path);
            let mut ends = text.match_indices('.').map(|(index, _)| index).chain([text.len()]);
            let first_end = ends.clone().next().unwrap_or(text.len());
            let is_key =
                |&end: &usize| parent.is_some_and(|node| node.child(&text[..end]).is_some());
            let end = ends.rfind(is_key).unwrap_or(first_end);
            (path, rest) = (path.join(&text[..end]), text.get(end + 1..));
        }
        path
    }

    /// Whether `path` names a value that was written, or a key of `schema` that was omitted.
    pub fn is_valid_path(&self, path: &KeyPath, schema: Shape) -> bool {
        let (_, depth) = self.follow_path(path);
        if depth == path.0.len() {
            return true;
        }
        let mut shapes = vec![schema];
        for (index, segment) in path.0.iter().enumerate() {
            let variants = shapes.into_iter().flat_map(Shape::alternatives);
            // Only a declared key can be omitted: a missing entry or item does not exist.
            shapes = variants
                .filter_map(|shape| {
                    let written = || shape.entry().or_else(|| shape.item(segment.parse().ok()?));
                    shape.property(segment).or_else(|| written().filter(|_| index < depth))
                })
                .collect();
        }
        !shapes.is_empty()
    }

    /// An error at the value at `path`.
    ///
    /// For an omitted key it is at the enclosing table, and its help says so. For a path that is
    /// not [valid](Self::is_valid_path) it has no span, and its message opens with the path.
    pub fn report_at(&self, path: &KeyPath, schema: Shape, message: impl Display) -> Diagnostic {
        let (node, depth) = self.follow_path(path);
        if depth == path.0.len() {
            node.span.error(message)
        } else if self.is_valid_path(path, schema) {
            let omitted = path.0[depth..].join(".");
            node.span.error(message).with_help(format!("`{omitted}` is not set here"))
        } else {
            Diagnostic::new(self.root.span.get_file_name(), format_args!("`{path}`: {message}"))
        }
    }

    /// The last written value on the way to `path`, and the count of segments that led to it.
    fn follow_path(&self, path: &KeyPath) -> (&Node, usize) {
        let mut node = &self.root;
        for (depth, segment) in path.0.iter().enumerate() {
            // One value can be written in place of a list of one.
            let is_lone_item = segment == "0" && !matches!(node.content, Content::List(_));
            match node.child(segment).or(is_lone_item.then_some(node)) {
                Some(child) => node = child,
                None => return (node, depth),
            }
        }
        (node, path.0.len())
    }
}
