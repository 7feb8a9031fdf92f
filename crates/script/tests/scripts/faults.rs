use groundspeed::{Input, Placement, Rules};

use crate::support::{REFERENCE, START, compile, places, play, samples, world, world_of};

#[test]
fn mistakes_are_found_at_load_with_their_line() {
    let too_many: String = (0..9).map(|n| format!("let v{n} = 0; ")).collect();
    let nested = |open: &str, close: &str| format!("fn update() {{ {}1{} }}", open.repeat(9000), close.repeat(9000));
    let wordy: String = (0..300).map(|n| format!("\"w{n}\"; ")).collect();
    for (second_line, said) in [
        ("fn update() { me.x = ; }", "unexpected ';'"),
        ("fn update() { me.wlak(1); }", "did you mean walk?"),
        ("fn update() { me.walk(); }", "give it 1"),
        ("fn update() { walk(1); }", "write me.walk(..)"),
        ("fn update() { timer += 1; }", "write me.timer"),
        ("fn update() { me.tmier += 1; }", "did you mean timer?"),
        ("fn update() { me.turn; }", "write me.turn()"),
        ("fn update() { me.walk(0.5); }", "whole"),
        ("fn update() { size(1, 1); }", "no function size() here"),
        ("fn update(me) {}", "is given nothing"),
        ("fn updtae() {}", "did you mean update()?"),
        ("me.turn();", "inside a function"),
        ("let x = 0;", "me.x already"),
        ("let list = [];", "cannot remember"),
        (&too_many, "use fewer"),
        ("number(\"speed\", 0, 9, 10, \"\");", "from 0 to 9"),
        ("choice(\"colour\", [], \"\");", "has no values"),
        ("loop {}", "still running"),
        (&nested("(", ")"), "split it up"),
        (&nested("`${", "}`"), "split it up"),
        (&nested("1 + ", ""), "split it up"),
        (&nested("a", ""), "more than 64 letters"),
        (&wordy, "too many words"),
        ("fn update() { eval(\"1\"); }", "eval"),
        ("fn update() { sleep(1); }", "no function sleep()"),
        ("fn update() { timestamp(); }", "no function timestamp()"),
        ("fn update() { Fn(\"eval\").call(\"1\"); }", "no function"),
        ("import \"other\" as other;", "import"),
    ] {
        let error = compile(&format!("let timer = 0;\n{second_line}")).expect_err(second_line).to_string();
        assert!(error.starts_with("line 2: ") && error.contains(said), "{second_line}: {error}");
    }
}

#[test]
fn an_empty_or_a_huge_script_is_refused() {
    for (text, said) in [("", "no function"), ("/* fn update() {}", "no function"), (&"\n".repeat(1 << 20), "too long")]
    {
        assert!(compile(text).unwrap_err().fault().contains(said), "{said}");
    }
}

#[test]
fn a_damaged_script_is_refused_at_a_line_or_runs() {
    let mut rng = fastrand::Rng::with_seed(10);
    for sample in samples() {
        let pieces: Vec<_> = sample.split_inclusive(|it: char| !it.is_alphanumeric()).collect();
        for _ in 0..60 {
            let (mut damaged, at) = (pieces.clone(), rng.usize(..pieces.len()));
            match rng.u8(..3) {
                0 => damaged.truncate(at),
                1 => drop(damaged.remove(at)),
                _ => damaged[at] = rng.choice(&pieces).unwrap(),
            }
            let text = damaged.concat();
            match compile(&text) {
                Ok(kind) => drop(play(&mut world_of(Placement::of(&kind, START), &[], Rules::S2), "20:R")),
                Err(error) => {
                    assert!(error.line().is_some() || error.fault().contains("no function"), "{error}\n{text}")
                }
            }
        }
    }
}

#[test]
fn an_error_in_play_stops_the_object_at_its_line() {
    for (function, third_line, said) in [
        ("update", "loop {}", "still running"),
        ("update", "loop { try { loop {} } catch {} }", "still running"),
        ("update", "deeper();", "12 deep"),
        ("update", "let text = \"ab\"; loop { text += text; }", "too long"),
        ("update", "let list = [1, 2]; loop { list[0] = list; list[1] = list; }", "too long"),
        ("update", "me.x = 1 / me.x_speed;", "division by zero"),
        ("update", "me.walk(true);", "no walk (me, bool)"),
        ("update", "me.timer = \"a\";", "give it a number"),
        ("update", "me.armed = false;", "only a level sets"),
        ("update", "me.spawn(\"rign\", 0, 0);", "did you mean \"ring\"?"),
        ("update", "let name = \"zap\"; sound(name);", "write sound(\"name\")"),
        ("update", "me.sprite(\"ring\", \"spin\");", "only draw()"),
        ("draw", "me.timer += 1;", "do this in update()"),
        ("update", "let map = #{}; loop { map.a = map; map.b = map; }", "too long"),
        ("start", "throw \"x is \" + me.x;", "threw \"x is 500\""),
    ] {
        let top = "let timer = 0; flag(\"armed\", true, \"\"); fn other() {}";
        let text = format!("{top}\nfn {function}() {{ other();\n{third_line} }} fn deeper() {{ deeper(); }}");
        let mut world = world(&text, 100);
        play(&mut world, "1:-");
        let error = world.fault().expect(third_line).error.to_string();
        assert!(error.starts_with("line 3: ") && error.contains(said), "{third_line}: {error}");
        assert_eq!(places(&world, "thing"), []);
    }
}

#[test]
fn busy_objects_that_breed_are_stopped_and_a_rewind_gives_the_same_again() {
    for work in ["me.spawn(\"thing\", 0, 0);", "try { me.spawn(\"rign\", 0, 0); } catch {}"] {
        let mut world = world(&format!("fn update() {{\nfor n in 0..1000 {{ {work} }} }}"), 100);
        let before = world.snapshot();
        let hashes = [(); 2].map(|()| {
            world.restore(&before);
            play(&mut world, "2:-");
            world.state_hash()
        });
        let error = world.fault().expect(work).error.to_string();
        assert!(error.contains("in one frame") && error.starts_with("line "), "{error}");
        assert_eq!(hashes[0], hashes[1]);
    }
}

#[test]
fn a_trial_finds_an_error_that_waits_for_an_attack() {
    let world = world("fn update() { me.trigger(); }\nfn touched() { if player.attacking { me.x /= 0; } }", 600);
    assert_eq!(world.try_custom_kinds()[0].error.line(), Some(2));
}

#[test]
fn the_deepest_script_fits_a_threads_stack() {
    let nested = |depth| format!("fn update() {{ {}update(){} }}", "if true { ".repeat(depth), " }".repeat(depth));
    let deepest = (1..).map(nested).take_while(|text| compile(text).is_ok()).last().unwrap();
    assert!(deepest.matches("if").count() >= 8, "{deepest}");
    let mut world = world(&deepest, 0);
    play(&mut world, "1:-");
    assert!(world.fault().unwrap().error.fault().contains("deep"));
}

/// Each call that the reference's tables show, with `N` for each number.
fn documented_calls() -> Vec<String> {
    let tables = REFERENCE.split("## Moving").nth(1).unwrap().lines().filter(|line| line.starts_with("| `"));
    let quoted = tables.flat_map(|line| line.split(" | ").next().unwrap().split('`').skip(1).step_by(2));
    let with_values = |call: &str| {
        let Some((name, arguments)) = call.strip_suffix(')').and_then(|call| call.split_once('(')) else {
            return call.to_owned();
        };
        let value = |argument| match argument {
            "" => "",
            "kind" | "name" => "\"ring\"",
            "look" => "\"smoke\"",
            "load" => "\"bale\"",
            "list" => "[N]",
            "#{ name: value }" => "#{ count: 2 }",
            _ => "N",
        };
        format!("{name}({})", arguments.split(", ").map(value).collect::<Vec<_>>().join(", "))
    };
    quoted.filter(|call| !call.starts_with('.')).map(with_values).collect()
}

#[test]
fn no_values_make_anything_in_the_reference_panic() {
    const NUMBERS: [i32; 12] = [i32::MIN + 1, i32::MAX, -32768, 32767, 65536, -1, 0, 1, 16, -300, 400, 5000];
    let mut calls = documented_calls();
    assert!(calls.len() > 60);
    calls.retain(|call| call != "me.destroy()");
    calls.extend(["x", "y", "x_speed", "y_speed", "facing"].map(|field| format!("me.{field} = N")));
    calls.push("me.x_speed = N; me.y_speed = -2147483647 - 1".to_owned());
    let mut rng = fastrand::Rng::with_seed(8);
    for round in 0..150 {
        let is_boss = round % 2 == 0;
        let some: String =
            (0..10).map(|_| format!("try {{ {}; }} catch {{}}\n", rng.choice(&calls).unwrap())).collect();
        let boss = if is_boss { "boss(N, N, N, N);" } else { "" };
        let drawing = "fn draw() { me.sprite(\"a\", \"b\").at(N, N).aged(N).flipped(true, false).in_front(); }";
        let text = format!("size(N, N); {boss} fn update() {{ {some} }} fn touched() {{ update(); }} {drawing}");
        let number =
            |letter: char| if letter == 'N' { rng.choice(NUMBERS).unwrap().to_string() } else { letter.into() };
        let text: String = text.chars().map(number).collect();
        let kind = match compile(&text) {
            Err(error) if !is_boss && ["no me.", "lob"].iter().any(|it| error.fault().contains(it)) => continue,
            kind => kind.unwrap_or_else(|error| panic!("{error}\n{text}")),
        };
        let mut world = world_of(Placement::of(&kind, START), &[], [Rules::S1, Rules::CD, Rules::S3][round % 3]);
        for _ in 0..30 {
            world.step(Input::RIGHT);
            world.sprites(|_| {});
        }
        assert_eq!(world.fault(), None, "{text}");
    }
}
