//! TMX, TSX and TX text into nodes.

use std::path::Path;
use std::rc::Rc;

use groundspeed::limits::{ATTRIBUTES, ELEMENTS, FIELDS, NESTING};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::node::{Node, SAVE_AGAIN};
use crate::Problem;

pub(super) fn parse(file: &Rc<Path>, text: &str) -> Result<Node, Problem> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Node> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    let (mut elements, mut attributes) = (0, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let broken = |fault: String| {
            Problem::new(file, format!("the XML is broken ({fault})"), SAVE_AGAIN).at(format!("line {line}"))
        };
        let words = match reader.read_event().map_err(|error| broken(error.to_string()))? {
            // This keeps the recursion of everything that walks the tree shallow.
            Event::Start(_) if open.len() == NESTING => return Err(broken(format!("it nests over {NESTING} deep"))),
            Event::Start(start) => {
                let node = element(file, line, &start).map_err(|error| broken(error.to_string()))?;
                (elements, attributes) = (elements + 1, attributes + node.attributes.len());
                if node.attributes.len() > ATTRIBUTES {
                    return Err(broken(format!("an element has over {ATTRIBUTES} attributes")));
                }
                if elements > ELEMENTS || attributes > FIELDS {
                    let fault = format!("it has over {ELEMENTS} elements or {FIELDS} attributes");
                    return Err(node
                        .place
                        .problem(fault, "save its tile layers as CSV or Base64, or use fewer objects"));
                }
                open.push(node);
                continue;
            }
            Event::End(_) => {
                match (open.pop(), open.last_mut()) {
                    (Some(node), Some(parent)) => parent.children.push(node),
                    (Some(root), None) => return Ok(root),
                    (None, _) => return Err(broken("a tag is closed that was never opened".into())),
                }
                continue;
            }
            Event::Eof => return Err(broken("it ends too soon".into())),
            Event::Text(words) => words.into_inner(),
            Event::CData(words) => words.into_inner(),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                escape::unescape(&reference).map_err(|error| broken(error.to_string()))?.into_owned().into()
            }
            _ => continue,
        };
        if let Some(node) = open.last_mut() {
            node.text.push_str(&words);
        }
    }
}

fn element(file: &Rc<Path>, line: usize, start: &BytesStart) -> Result<Node, quick_xml::Error> {
    let mut node = Node::new(start.name().as_ref(), file, Some(line));
    for attribute in start.attributes().take(ATTRIBUTES + 1) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Explicit1_0)?;
        node.attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
    }
    Ok(node)
}
