//! A session that is played by recorded inputs.

use groundspeed::{Input, Inputs};
use groundspeed_game::{Choices, Session};

#[test]
fn watched_inputs_play_in_place_of_the_pad_which_then_takes_over() {
    let inputs: Inputs = "30:R 2:W 1:S".parse().unwrap();
    let mut session = Session::lab("ring", Choices::default()).unwrap();
    let mut world = session.world().clone();
    session.watch(inputs.clone());
    for &input in inputs.frames() {
        session.tick(Input::LEFT);
        world.step(input);
    }
    assert!(session.world().snapshot() == world.snapshot() && world.is_paused());
    (0..30).for_each(|_| session.tick(Input::LEFT));
    assert!(session.world().player().facing_left);
}
