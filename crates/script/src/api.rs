//! What a script's functions can use: `me`, `player`, sprites, sound and chance.

use groundspeed::custom::{Actor, Bout, Contact, Figure, Touch};
use groundspeed::{Error, PlayerView, Point, Sprite};
use rhai::{Dynamic, Engine, FuncRegistration, ImmutableString, Map};

use crate::call::{self, act, look, try_act};
use crate::declarations::Sort;
use crate::errors::{Outcome, raise};

/// In one call of `draw`.
const MOST_SPRITES: usize = 64;

/// The value of `me`. Like `player`, it holds nothing, and stands for what the call has been lent.
#[derive(Clone, Copy)]
pub struct Me;

#[derive(Clone, Copy)]
pub struct Player;

/// A sprite's place among those of this call.
#[derive(Clone, Copy)]
struct Shown(usize);

/// Registers functions. Each line is a name, its arguments after the receiver, and what it gives.
macro_rules! methods {
    ($engine:ident, $receiver:ty: $($name:literal($($argument:ident: $sort:ty),*) => $body:expr;)+) => {
        $($engine.register_fn($name, move |_: $receiver, $($argument: $sort),*| $body);)+
    };
}

/// Registers what can be read after a dot.
macro_rules! getters {
    ($engine:ident, $receiver:ty: $($name:literal => $body:expr;)+) => {
        $($engine.register_get($name, move |_: &mut $receiver| $body);)+
    };
}

/// `me` is a constant to Rhai, which lets only a setter that is called pure run on one.
fn setter<T: Clone + Send + Sync + 'static>(
    engine: &mut Engine,
    name: &str,
    set: impl Fn(T) -> Outcome<()> + Send + Sync + 'static,
) {
    let registration = FuncRegistration::new_setter(name).with_purity(true);
    registration.register_into_engine(engine, move |_: &mut Me, value: T| set(value));
}

pub fn register(engine: &mut Engine) {
    engine.register_type_with_name::<Me>("me").register_type_with_name::<Player>("player");
    engine.register_type_with_name::<Shown>("sprite").register_type_with_name::<Error>("error");
    engine.register_fn("sound", |name: &str| {
        let unnamed = || Error::new(format!("the sound \"{name}\" is not named in a call"), "write sound(\"name\")");
        try_act(|me| me.sound(name).map_err(|_| unnamed()))
    });
    engine.register_fn("random", |count: i32| act(|me| i32::from(me.random()) % count.max(1)));
    register_motion(engine);
    register_meeting(engine);
    register_making(engine);
    register_player(engine);
    register_sprites(engine);
}

fn register_motion(engine: &mut Engine) {
    getters! { engine, Me:
        "x" => look(|me| me.position().x);
        "y" => look(|me| me.position().y);
        "home_x" => look(|me| me.home().x);
        "home_y" => look(|me| me.home().y);
        "x_speed" => look(|me| me.speed().0);
        "y_speed" => look(|me| me.speed().1);
        "facing" => look(|me| me.facing());
        "age" => look(|me| me.age() as i32);
        "on_screen" => look(|me| me.is_on_screen());
        "steady" => look(|me| me.is_steady());
    }
    setter(engine, "x", |x| act(|me| me.move_to(Point::new(x, me.position().y))));
    setter(engine, "y", |y| act(|me| me.move_to(Point::new(me.position().x, y))));
    setter(engine, "x_speed", |x| act(|me| me.set_speed(x, me.speed().1)));
    setter(engine, "y_speed", |y| act(|me| me.set_speed(me.speed().0, y)));
    setter(engine, "facing", |way| act(|me| me.face(way)));
    methods! { engine, Me:
        "move"() => act(|me| me.advance());
        "fall"() => act(|me| me.fall());
        "walk"(speed: i32) => act(|me| me.walk(speed));
        "turn"() => act(|me| me.face(-me.facing()));
        "face_player"() => act(|me| me.face(me.player().position.x - me.position().x));
        "resize"(width: i32, height: i32) => act(|me| me.resize(width, height));
        "floor_distance"(ahead: i32, down: i32) => act(|me| me.distance_to_floor(me.ahead(ahead, down)));
        "ceiling_distance"(ahead: i32, down: i32) => act(|me| me.distance_to_ceiling(me.ahead(ahead, down)));
        "wall_distance"(ahead: i32, down: i32) => act(|me| me.distance_to_wall(me.ahead(ahead, down), me.facing()));
    }
}

fn register_meeting(engine: &mut Engine) {
    fn word(contact: Option<Contact>) -> &'static str {
        match contact {
            Some(Contact::Top) => "top",
            Some(Contact::Side) => "side",
            Some(Contact::Bottom) => "bottom",
            _ => "none",
        }
    }
    fn sees(me: &Actor, range: i32) -> bool {
        let (player, at) = (me.player().position, me.position());
        (0..=range).contains(&((player.x - at.x) * me.facing())) && (player.y - at.y).abs() <= range / 2
    }
    methods! { engine, Me:
        "enemy"() => act(|me| me.set_touch(Touch::Enemy));
        "harmful"() => act(|me| me.set_touch(Touch::Harmful));
        "collectable"() => act(|me| me.set_touch(Touch::Collectable));
        "trigger"() => act(|me| me.set_touch(Touch::Trigger));
        "solid"() => act(|me| word(me.solid()));
        "platform"() => act(|me| word(me.platform()));
        "strike"(ahead: i32, down: i32, width: i32, height: i32) => act(|me| me.strike(me.ahead(ahead, down), width, height));
        "sees_player"(range: i32) => act(|me| sees(me, range));
        "destroy"() => act(|me| me.destroy());
    }
}

fn register_making(engine: &mut Engine) {
    fn spawn(kind: &str, ahead: i32, down: i32, settings: &Map) -> Outcome<bool> {
        let values: Vec<_> = settings.values().map(Dynamic::to_string).collect();
        let settings: Vec<_> =
            settings.keys().zip(&values).map(|(name, value)| (name.as_str(), value.as_str())).collect();
        try_act(|me| me.spawn(kind, me.ahead(ahead, down), &settings))
    }
    methods! { engine, Me:
        "spawn"(kind: &str, ahead: i32, down: i32) => spawn(kind, ahead, down, &Map::new());
        "spawn"(kind: &str, ahead: i32, down: i32, settings: Map) => spawn(kind, ahead, down, &settings);
        "shoot"(ahead: i32, down: i32, forwards: i32, downwards: i32) =>
            act(|me| me.shoot(me.ahead(ahead, down), forwards.saturating_mul(me.facing()), downwards));
        "toss"(ahead: i32, down: i32, forwards: i32, downwards: i32) =>
            act(|me| me.toss(me.ahead(ahead, down), forwards.saturating_mul(me.facing()), downwards));
        "puff"(look: &str, ahead: i32, down: i32) => try_act(|me| me.puff(look, me.ahead(ahead, down)));
    }
}

fn register_player(engine: &mut Engine) {
    fn read<T>(pick: fn(PlayerView) -> T) -> Outcome<T> {
        act(|me| pick(me.player()))
    }
    getters! { engine, Player:
        "x" => read(|player| player.position.x);
        "y" => read(|player| player.position.y);
        "x_speed" => read(|player| player.x_speed);
        "y_speed" => read(|player| player.y_speed);
        "ground_speed" => read(|player| player.ground_speed);
        "facing" => read(|player| if player.facing_left { -1 } else { 1 });
        "on_ground" => read(|player| !player.airborne);
        "rolling" => read(|player| player.rolling);
        "attacking" => act(|me| me.is_attacked());
        "rings" => act(|me| me.rings() as i32);
    }
    methods! { engine, Player:
        "push"(x: i32, y: i32) => act(|me| me.push_player(x, y));
        "launch"(x_speed: i32, y_speed: i32) => act(|me| me.launch_player(x_speed, y_speed));
        "hurt"() => act(|me| me.harm_player());
        "add_rings"(rings: i32) => act(|me| me.add_rings(rings.max(0) as u32));
        "add_score"(points: i32) => act(|me| me.add_score(points.max(0) as u32));
    }
}

fn register_sprites(engine: &mut Engine) {
    fn show(sheet: &str, animation: &str) -> Result<Shown, Error> {
        call::with(|call| match &mut call.traces.sprites {
            None => Err(Error::new("only draw() can show a sprite", "move this into fn draw()")),
            Some(sprites) if sprites.len() == MOST_SPRITES => {
                Err(Error::new("the object has too many sprites", format!("keep to {MOST_SPRITES}")))
            }
            Some(sprites) => {
                sprites.push(call.subject.figure().sprite(sheet, animation)?);
                Ok(Shown(sprites.len() - 1))
            }
        })
    }
    fn change(shown: Shown, change: impl FnOnce(&mut Sprite, &Figure)) -> Shown {
        call::with(|call| {
            let sprite = call.traces.sprites.as_mut().and_then(|sprites| sprites.get_mut(shown.0));
            sprite.map(|sprite| change(sprite, call.subject.figure()))
        });
        shown
    }
    methods! { engine, Me:
        "sprite"(sheet: &str, animation: &str) => show(sheet, animation).map_err(raise);
    }
    engine.register_fn("at", |it, ahead: i32, down: i32| change(it, |it, me| it.position = me.ahead(ahead, down)));
    engine.register_fn("aged", |it, age: i32| change(it, |it, _| it.age = age.max(0) as u32));
    engine.register_fn("in_front", |it| change(it, |it, _| it.in_front = true));
    engine.register_fn("flipped", |it, x: bool, y: bool| change(it, |it, _| (it.flip_x, it.flip_y) = (x, y)));
}

/// What only a boss has.
pub fn register_boss(engine: &mut Engine) {
    fn read<T: Default>(pick: fn(Bout) -> T) -> T {
        look(|me| me.bout().map(pick).unwrap_or_default())
    }
    getters! { engine, Me:
        "hits" => look(|me| me.get("hits").map_err(raise));
        "hits_left" => read(|bout| bout.hits_left);
        "floor" => read(|bout| bout.floor);
        "angry" => read(|bout| bout.angry);
        "beaten" => read(|bout| bout.beaten);
        "stunned" => read(|bout| bout.stunned);
        "flashing" => read(|bout| bout.flashing);
        "gloating" => read(|bout| bout.gloating);
    }
    methods! { engine, Me:
        "lob"(load: &str, ahead: i32, down: i32, x: i32, frames: i32) => try_act(|me| me.lob(load, me.ahead(ahead, down), x, frames));
    }
}

/// Lets a property or a variable be used as `me.name`.
pub fn register_member(engine: &mut Engine, name: &str, sort: &Sort) {
    let words =
        if let Sort::Word(words) = sort { words.iter().map(ImmutableString::from).collect() } else { Vec::new() };
    let (getter, is_flag, read_name) = (words.clone(), matches!(sort, Sort::Flag), name.to_owned());
    engine.register_get(name, move |_: &mut Me| -> Outcome<Dynamic> {
        let value = look(|me| me.get(&read_name)).map_err(raise)?;
        let plain = || if is_flag { (value != 0).into() } else { value.into() };
        Ok(getter.get(value as usize).map_or_else(plain, |word| word.clone().into()))
    });

    let (own_name, sort) = (name.to_owned(), sort.clone());
    setter(engine, name, move |value: Dynamic| {
        let (number, cure) = match sort {
            Sort::Number(..) => (value.as_int().ok(), "give it a number"),
            Sort::Flag => (value.as_bool().ok().map(i32::from), "give it true or false"),
            Sort::Word(_) => {
                let word = value.clone().into_immutable_string().ok();
                let place = word.and_then(|word| words.iter().position(|known| *known == word));
                (place.map(|place| place as i32), "give it a word that the script has in quotes, with no spaces")
            }
        };
        let number = number.ok_or_else(|| raise(Error::new(format!("me.{own_name} cannot be `{value}`"), cure)))?;
        // Rhai writes a value back after calling some methods on it, which must be allowed wherever reading is.
        if look(|me| me.get(&own_name)) == Ok(number) { Ok(()) } else { try_act(|me| me.set(&own_name, number)) }
    });
}
