//! Reads a record from named fields: the keys of a JSON object, or the columns of a CSV row.
//!
//! No field is dropped silently if it could change the puzzle. A known field that cannot be parsed
//! is an error, and an unknown field is ignored only if it cannot be a start or a goal.

use super::Record;
use crate::notation::finder::phrase::{Role, role_of, words_of};
use crate::notation::link_search::find_link;
use crate::notation::plain::rows::{Parsed, Spelling};
use crate::notation::{
    Doubt, Id, ReadError, ReadErrorKind, ReadOptions, Request, SettingError, excerpt, labelled,
    plain,
};
use crate::puzzle::{Goal, Size};

/// What a field holds, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Board,
    /// `tiles` is the board only if there is no `board` field. Slidepath's own answers have both,
    /// and use `tiles` for the tiles that move.
    Tiles,
    Goal,
    Size,
    Width,
    Height,
    /// The height and the width, in that order, as NumPy gives them.
    Shape,
    Blank,
    Metric,
    Moves,
    /// `blank_moves`, as Slidepath writes it in an answer. It is used only if there is no `moves`.
    BlankMoves,
    Id,
    /// `name` is the id, unless there is an `id` too.
    Name,
    Unknown,
}

impl Meaning {
    pub fn of(name: &str) -> Meaning {
        let name = name.trim().trim_start_matches('\u{feff}');
        match &*name.to_lowercase() {
            "board" | "puzzle" | "state" | "grid" | "position" | "棋盘" => Meaning::Board,
            "tiles" => Meaning::Tiles,
            "size" => Meaning::Size,
            "width" | "cols" | "columns" => Meaning::Width,
            "height" | "rows" => Meaning::Height,
            "shape" => Meaning::Shape,
            "blank" => Meaning::Blank,
            "metric" => Meaning::Metric,
            "moves" => Meaning::Moves,
            "blank_moves" => Meaning::BlankMoves,
            "id" | "student id" | "student_id" | "学号" => Meaning::Id,
            "name" | "student" | "pupil" | "姓名" => Meaning::Name,
            "student name" | "student_name" | "pupil name" | "full name" => Meaning::Name,
            // `goal_0` to `goal_8` are the cells of a board, and not nine boards.
            _ if name.contains(|c: char| c.is_ascii_digit()) => Meaning::Unknown,
            _ => match &words_of(name)[..] {
                [word] => match role_of(word) {
                    Some(Role::Start) if word != "source" => Meaning::Board,
                    Some(Role::Goal) => Meaning::Goal,
                    _ => Meaning::Unknown,
                },
                _ => Meaning::Unknown,
            },
        }
    }

    pub fn is_board(self) -> bool {
        matches!(self, Meaning::Board | Meaning::Tiles)
    }
}

/// One CSV field or JSON entry, with its value as text.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub meaning: Meaning,
    pub text: &'a str,
    /// Whether the field is a JSON number.
    pub is_number: bool,
}

/// Parses the fields as one record, which starts on `line`. An error carries the record's id.
pub fn read(fields: &[Field], line: usize, options: &ReadOptions) -> Result<Record, ReadError> {
    let fields = Fields { all: &preferring_labels(fields), line };
    let id = fields.first(Meaning::Id).or(fields.first(Meaning::Name)).map(|field| {
        match field.text.parse() {
            Ok(number) if field.is_number => Id::Number(number),
            _ => Id::Text(field.text.into()),
        }
    });
    match fields.record(options) {
        Ok(mut record) => {
            record.request.id = id;
            Ok(record)
        }
        Err(error) => Err(error.on_line(line).with_id(id)),
    }
}

/// Returns the fields with `board_labels` and `goal_labels`, if present, in place of the board and
/// the goal. Slidepath's JSON answer to a variant has both kinds, and its `board` and `goal` hold
/// only tile numbers, which would be read back as an ordinary puzzle.
fn preferring_labels<'a>(fields: &[Field<'a>]) -> Vec<Field<'a>> {
    let mut fields = fields.to_vec();
    for (name, meaning) in [("board_labels", Meaning::Board), ("goal_labels", Meaning::Goal)] {
        if let Some(&labels) = fields.iter().find(|field| field.name == name) {
            fields.retain(|field| field.meaning != meaning && field.name != name);
            fields.insert(0, Field { meaning, ..labels });
        }
    }
    fields
}

/// All the fields of one record, with lookups by meaning.
struct Fields<'a> {
    all: &'a [Field<'a>],
    line: usize,
}

impl<'a> Fields<'a> {
    /// Iterates over the fields of one meaning. An empty field counts as absent.
    fn with(&self, meaning: Meaning) -> impl Iterator<Item = &'a Field<'a>> + use<'a> {
        self.all
            .iter()
            .filter(move |field| field.meaning == meaning && !field.text.trim().is_empty())
    }

    fn first(&self, meaning: Meaning) -> Option<&'a Field<'a>> {
        self.with(meaning).next()
    }

    /// Returns the text of the field with this meaning. Fails if two such fields differ.
    fn text(&self, meaning: Meaning) -> Result<Option<&'a str>, ReadError> {
        let mut fields = self.with(meaning);
        let Some(first) = fields.next() else { return Ok(None) };
        match fields.find(|other| other.text != first.text) {
            Some(other) => {
                Err(self.error(ReadErrorKind::RepeatedField { name: excerpt(other.name) }))
            }
            None => Ok(Some(first.text.trim())),
        }
    }

    fn error(&self, kind: impl Into<ReadErrorKind>) -> ReadError {
        kind.into().at(self.line)
    }

    fn record(&self, options: &ReadOptions) -> Result<Record, ReadError> {
        // Several fields may be named like a board, as in `{"puzzle": 7, "board": …}`. Prefer the
        // first whose text could be one.
        let boards = || self.with(Meaning::Board).chain(self.with(Meaning::Tiles));
        let board = boards().find(|field| {
            field.text.contains(|c: char| c.is_ascii_digit() || c == '_') && field.text.len() >= 6
        });
        let board = board.or(boards().next()).ok_or_else(|| self.error(ReadErrorKind::NoBoard))?;

        let mut spelling = options.spelling();
        if let Some(named) = self.size()? {
            match spelling.size.replace(named) {
                Some(given) if given != named => {
                    return Err(self.error(ReadErrorKind::OtherShape { found: named, given }));
                }
                _ => {}
            }
        }
        let mut goal_text = self.text(Meaning::Goal)?.filter(|_| options.goal.is_none());
        let variant = labelled::read(board.text, goal_text, options.goal.as_ref(), spelling);
        let (mut request, mut doubt) = match (variant, find_link(board.text.trim())) {
            (Some(variant), _) => {
                goal_text = None;
                (variant.map_err(|kind| self.error(kind))?, None)
            }
            (None, Some(link)) => {
                let request = Request::from_link(link).map_err(|cause| self.error(cause))?;
                (request.ok_or_else(|| self.error(ReadErrorKind::NoBoard))?, None)
            }
            (None, None) => {
                let Parsed { board, doubt } = plain::parse(board.text, spelling)?;
                (Request::new(board), doubt)
            }
        };
        let size = request.start.size();
        self.check_side(size)?;
        let spelling = Spelling { size: None, size_hint: Some(size), ..spelling };

        if let Some(text) = goal_text {
            let goal = Goal::named_or(text, |text| {
                if let Some(goal) = labelled::board(text, spelling).filter(labelled::has_marks) {
                    return Ok(goal);
                }
                let parsed = plain::parse(text, spelling)?;
                doubt = doubt.take().or(parsed.doubt);
                Ok(parsed.board)
            });
            let goal = goal.map_err(|cause| self.error(cause))?;
            request = request.with_goal(&goal).map_err(|cause| self.error(cause))?;
            labelled::check_goal(&request.start, &request.goal).map_err(|kind| self.error(kind))?;
        }
        if let Some(text) = self.text(Meaning::Metric)? {
            request.metric = text.parse().map_err(|cause: SettingError| self.error(cause))?;
        }
        let moves = self.text(Meaning::Moves)?.or(self.text(Meaning::BlankMoves)?);
        request.written_moves = moves.map(String::from);

        let is_unaccounted = |field: &&Field| {
            let is_unused = field.meaning == Meaning::Unknown
                || (field.meaning == Meaning::Board && field.text != board.text);
            is_unused && may_be_start_or_goal(field, spelling)
        };
        if let Some(field) = self.all.iter().find(is_unaccounted) {
            doubt.get_or_insert(Doubt::UnknownField { name: excerpt(field.name) });
        }
        // A `blank` field may give the blank's number or its position. Raise a doubt unless it is
        // 0, or the position where the board has its blank.
        if let Some(text) = self.text(Meaning::Blank)?.filter(|_| options.blank.is_none())
            && text
                .parse()
                .is_ok_and(|number: usize| number != 0 && number != request.start.blank())
        {
            doubt.get_or_insert(Doubt::NamedBlank { text: excerpt(&format!("blank: {text}")) });
        }
        Ok(Record { request, line: self.line, doubt: doubt.map(|doubt| (doubt, self.line)) })
    }

    /// Returns the size that the record gives as a width and a height, or as `4x3`.
    fn size(&self) -> Result<Option<Size>, ReadError> {
        let shape = self.text(Meaning::Shape)?.map(|text| text.trim_matches(['[', ']', '(', ')']));
        let short_name =
            |name: &str| self.all.iter().find(|field| field.name == name).map(|field| field.text);
        // Use `h` only together with `w`. Alone, `h` is more often a heuristic's value.
        if let Some((height, width)) =
            shape.and_then(|text| text.split_once(',')).or(short_name("h").zip(short_name("w")))
        {
            return format!("{width}x{height}")
                .parse()
                .map(Some)
                .map_err(|cause: SettingError| self.error(cause));
        }
        let text = match (
            self.text(Meaning::Width)?,
            self.text(Meaning::Height)?,
            self.text(Meaning::Size)?,
        ) {
            (Some(width), Some(height), _) => format!("{width}x{height}"),
            (_, _, Some(size)) if size.parse::<usize>().is_err() => {
                size.trim_matches(['[', ']']).replace(',', "x")
            }
            _ => return Ok(None),
        };
        text.parse().map(Some).map_err(|cause: SettingError| self.error(cause))
    }

    /// Checks a lone `width`, `height` or numeric `size` against the board. A `size` may count the
    /// side, the cells or the tiles.
    fn check_side(&self, found: Size) -> Result<(), ReadError> {
        for meaning in [Meaning::Width, Meaning::Height, Meaning::Size] {
            let Some(number) = self.text(meaning)?.and_then(|text| text.parse::<usize>().ok())
            else {
                continue;
            };
            let (width, height) = match meaning {
                Meaning::Width => (number, found.height()),
                Meaning::Height => (found.width(), number),
                _ if number == found.cells() || number == found.cells() - 1 => continue,
                _ => (number, number),
            };
            let given = Size::new(width, height).map_err(|cause| self.error(cause))?;
            if given != found {
                return Err(self.error(ReadErrorKind::OtherShape { found, given }));
            }
        }
        Ok(())
    }
}

/// Whether a field that was not used holds a board or a goal's name, or is named after the goal.
fn may_be_start_or_goal(field: &Field, spelling: Spelling) -> bool {
    let text = field.text.trim();
    let is_board = || {
        let is_same_size = |parsed: Parsed| Some(parsed.board.size()) == spelling.size_hint;
        text.len() >= 6
            && text.contains(['0', '_', 'x'])
            && plain::parse(text, spelling).is_ok_and(is_same_size)
    };
    let is_about_the_goal =
        field.name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("goal"))
            && !matches!(&*text.to_lowercase(), "" | "true" | "false");
    is_about_the_goal
        || Goal::named(text).is_some()
        || is_board()
        || labelled::has_marked_rows(text)
}
