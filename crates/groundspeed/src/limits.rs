//! The most that a file may ask for. `docs/limits.md` lists them for users.
//!
//! Each is far above real use, and low enough that a file which reaches it opens in 2 GB of memory.

/// The bytes of a megabyte.
pub const MB: usize = 1 << 20;

/// Any one file.
pub const FILE_BYTES: usize = 128 * MB;
/// The files of an exported game, unpacked.
pub const BUNDLE_BYTES: usize = 512 * MB;
/// A JSON file once unpacked, or a map together with its tilesets and templates.
pub const DOCUMENT_BYTES: usize = 32 * MB;
/// The elements of an XML file, or the objects and lists of a JSON file.
pub const ELEMENTS: usize = 500_000;
/// The fields of a JSON file, or the attributes of an XML file.
pub const FIELDS: usize = 2_000_000;
/// The attributes of one XML element.
pub const ATTRIBUTES: usize = 64;
/// How deep XML elements nest.
pub const NESTING: usize = 100;
/// Tilesets and templates that each name the next.
pub const CHAIN: usize = 8;

/// The pixels of a level each way.
pub const LEVEL_SIDE: usize = crate::Terrain::MAX_TILES * crate::Tile::SIZE as usize;
/// The objects and rings of a level.
pub const OBJECTS: usize = 4096;
/// The layers and groups of a map.
pub const LAYERS: usize = 1000;
/// The cells in all of a map's tile layers.
pub const CELLS: usize = 1 << 24;
/// Those of them that hold a tile.
pub const TILES: usize = 1 << 22;
/// The points of one polygon or polyline.
pub const POINTS: usize = 10_000;
/// The memory that a map's shapes and properties take, with a copy for each that inherits them.
pub const SHAPE_BYTES: usize = 64 * MB;
/// The work of making a map's ground in all of its times: about one for each 64 pixels that are painted.
pub const GROUND_EFFORT: usize = 1 << 24;
/// The pixels round the edges of each shape and tile layer of that ground.
pub const OUTLINE_PIXELS: usize = 1 << 23;
/// The characters of a game.
pub const CHARACTERS: usize = 64;
/// The acts and special stages of a game.
pub const GAME_LEVELS: usize = 1000;

/// The pixels of one picture.
pub const PICTURE_PIXELS: usize = 1 << 25;
/// Those of all the pictures of a map and the tiles that are cut from them, or of a game's sprites.
pub const ALL_PIXELS: usize = 1 << 26;
/// The samples of one recorded sound: 12 minutes at 44.1 kHz.
pub const SOUND_SAMPLES: usize = 1 << 25;
/// Those of all of a game's effects, and of its tunes that replace bundled ones: 50 minutes.
pub const ALL_SAMPLES: usize = 1 << 27;
/// The rows in all the patterns of a tracker module, by its channels.
pub const MODULE_NOTES: usize = 1 << 21;

/// The frames of a replay or any other inputs.
pub const INPUT_FRAMES: usize = 1 << 24;
/// A movie as it is stored.
pub const MOVIE_BYTES: usize = 32 * MB;
/// A trace, or the input log of a movie, once unpacked.
pub const LOG_BYTES: usize = 128 * MB;
/// The lines of a trace.
pub const TRACE_LINES: usize = 1 << 20;
/// One line of a trace, of a movie's log or of a project file.
pub const LINE_BYTES: usize = 16 << 10;

/// A project file, with a copy of its shared settings for each level.
pub const PROJECT_BYTES: usize = 16 * MB;
/// Its lines.
pub const PROJECT_LINES: usize = 100_000;
/// The files of one level of a project.
pub const PROJECT_FILES: usize = 128;
/// One of them, packed or unpacked: sixteen times the console's memory.
pub const PROJECT_DATA_BYTES: usize = MB;
