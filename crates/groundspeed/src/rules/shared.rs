//! The rules of the player, the camera and what all objects share. Each object's own are in its file.

use super::rule_group;
use crate::words::choice;

rule_group! {
    Ground {
        /// What holding a direction does to a speed above the top speed.
        over_top_speed: OverTopSpeed = OverTopSpeed::Cut, CD = OverTopSpeed::Kept, S2 = OverTopSpeed::Kept;
        /// Up and jump charge a peel-out: the player runs on the spot, and after half a second letting go of up
        /// launches him. At rest, he cannot jump with up held.
        peel_out: bool = false, CD = true;
        /// On terrain, the frame that starts a timed spin dash or launches a peel-out has a friction of 13 256ths of a
        /// pixel, whatever it is otherwise.
        odd_launch_friction: bool = false, CD = true;
        /// To a sensor that points down, ground that hangs from the top of a tile fills the tile and is level.
        hanging_tiles_are_floors: bool = false, CD = true;
        /// How far the ground may drop away in a frame before the player leaves it.
        reach: Reach = Reach::Fixed, S2 = Reach::BySpeed;
        /// A surface that turns by 45 degrees or more at once is taken for the nearest right angle.
        ignores_sharp_turns: bool = false, S2 = true;
        /// Backing into a wall is not pushing it.
        pushes_only_when_facing: bool = false, S3 = true;
        /// A player who runs on a flat ceiling, or straight up or down a wall on the left, stops at what is ahead.
        meets_walls_overhead: bool = false, SK = true;
        /// A player deep inside a wall on the right keeps running straight up it. One act of Sonic 3 has this.
        holds_to_buried_wall: bool = false;
    }
}

rule_group! {
    Slope {
        /// A steep slope moves the runner or the glider when he stands still.
        pulls_at_rest: bool = false, S3 = true;
        /// What happens to the runner or the glider when he is too slow for a slope.
        slip: Slip = Slip::Drops, S3 = Slip::Slides;
        /// A steep slope moves the flyer when he stands still.
        pulls_flyer_at_rest: bool = false, SK = true;
        /// What happens to the flyer when he is too slow for a slope.
        flyer_slip: Slip = Slip::Drops, SK = Slip::Slides;
    }
}

rule_group! {
    Stand {
        /// When a player at an edge turns to face it.
        balance: Balance = Balance::FacesEdge, CD = Balance::NeverTurns, S2 = Balance::TurnsAtBrink, S3 = Balance::FacesEdge;
        /// How near to the edge of an object the runner and the glider balance.
        object_margin: u8 = 4, S2 = 2;
        /// Frames of holding up or down before the camera looks that way.
        look_delay: u8 = 0, S2 = 120;
        /// The camera looks up or down only after a double tap, the second within 14 frames of the first.
        looks_by_double_tap: bool = false, CD = true;
        /// After three minutes of standing still, the player leaps out of the level and the game is over.
        gives_up: bool = false, CD = true;
        /// After a long wait, the runner takes a few frames to stir before he moves.
        slow_to_stir: bool = false, S2 = true, S3 = false;
        /// When crouching makes the runner's hitbox smaller.
        crouch_hitbox: CrouchHitbox = CrouchHitbox::AtOnce, CD = CrouchHitbox::Never, S2 = CrouchHitbox::OnceDown, S3 = CrouchHitbox::Never;
    }
}

rule_group! {
    Roll {
        /// Down and jump charge a spin dash.
        spin_dash: bool = false, CD = true, S2 = true;
        /// What charges a spin dash: more presses of jump, or three quarters of a second of holding down.
        spin_dash_charge: SpinDashCharge = SpinDashCharge::Presses, CD = SpinDashCharge::Time;
        /// A roll that starts below 2 pixels a frame is boosted to that speed.
        boosts_slow_start: bool = false, CD = true;
        /// The boost of a slow roll works only to the right.
        boosts_only_right: bool = false, CD = true;
        /// The least speed, in 8ths of a pixel a frame, at which down starts a roll.
        least_speed: u8 = 4, SK = 8;
        /// Too slow to roll, a player who holds down crouches without stopping first, and so can start a spin dash.
        crouches_when_slow: bool = false, SK = true;
        /// A roll ends below half a pixel a frame, not only at rest.
        ends_when_slow: bool = false, SK = true;
        /// How hard the runner and the glider brake in a roll.
        brake: RollBrake = RollBrake::Quarter, S2 = RollBrake::Fixed;
        /// How hard the flyer brakes in a roll.
        flyer_brake: RollBrake = RollBrake::Quarter, SK = RollBrake::Fixed;
        /// How far the player moves on uncurling.
        uncurl: Uncurl = Uncurl::FixedLift, S3 = Uncurl::KeepsFeet;
    }
}

rule_group! {
    Air {
        /// What holding a direction does to a speed above the top speed.
        over_top_speed: OverTopSpeed = OverTopSpeed::Cut, S3 = OverTopSpeed::Kept;
        /// The player falls at most 16 pixels a frame, unless he is hurt.
        caps_fall: bool = false, CD = true;
        /// A jump out of a roll is like any other. Otherwise it cannot be steered, and has the standing height.
        plain_roll_jump: bool = false, CD = true;
        /// A player who lands on a steep ceiling stays curled up.
        ceilings_keep_curl: bool = false, CD = true;
        /// Pressing jump again gives back the control that a jump out of a roll takes away.
        second_press_steers: bool = false, S3 = true;
        /// A player who flies into a wall still meets the ceiling or floor in that frame.
        looks_past_walls: bool = false, S3 = true;
        /// Pressing jump again makes the flyer fly. Turn it off to play him as Sonic 2 has him.
        flight: bool = true;
        /// Pressing jump again without a shield guards the runner for a moment, and widens his reach.
        insta_shield: bool = false, S3 = true;
        /// An insta-shield that is still showing when the runner lands uses up the move of his next jump.
        insta_shield_spends_next_jump: bool = true, SK = false;
        /// A player who lands upside down uncurls away from the ceiling, not into it.
        uncurls_away_from_ceiling: bool = false, SK = true;
    }
}

rule_group! {
    Water {
        /// When leaving the water doubles the y speed.
        exit_boost: ExitBoost = ExitBoost::Always, S3 = ExitBoost::WhenSlow;
        /// A player who is found above the surface while falling still counts as under water.
        holds_faller: bool = false, CD = true;
        /// What a drowning player counts as while sinking.
        drowning: Drowning = Drowning::Alive, S3 = Drowning::Dead;
        /// Breath takes its turn before the objects, not after them.
        breath_before_objects: bool = true, S2 = false;
        /// The fewest frames between two bubbles of a breath.
        least_bubble_wait: u8 = 0, S2 = 8;
        /// The countdown's digits appear only below 12 seconds, and go as soon as the player breathes. A breath does
        /// not reset which seconds have one.
        digits_follow_air: bool = false, S2 = true;
    }
}

rule_group! {
    Edges {
        /// How far past the right edge of the last view the player may go.
        right_overrun: u8 = 64, S3 = 0;
        /// The player is stopped only on passing his last column on the right, not on reaching it.
        last_column_is_free: bool = false, SK = true;
        /// Being above the top of the level counts as being below its bottom, for a hurt or dead player.
        top_counts_as_pit: bool = true, S2 = false;
        /// What a dead player must fall 256 pixels below for the life to end.
        fall_ends_below: FallEnd = FallEnd::Bounds, S3 = FallEnd::Camera;
        /// A dead player stops dead at that line, instead of falling one frame more.
        halts_when_gone: bool = true, S2 = false;
    }
}

rule_group! {
    Scroll {
        /// The most pixels that it moves in a frame.
        top_speed: u8 = 16, S3 = 24;
        /// How it follows a player to the left.
        leftwards: Leftwards = Leftwards::Uncapped, CD = Leftwards::CappedInView, S2 = Leftwards::Capped;
        /// How many pixels the player can move to the left before it follows.
        slack: u8 = 16, CD = 0;
        /// From a ground speed of 6 pixels a frame, it pans up to this many steps of 2 pixels ahead of the player.
        lead: u8 = 0, CD = 32;
        /// A camera that has looked up or down comes back while the player rolls.
        recentres_in_roll: bool = false, S2 = true;
        /// It still moves in the frame in which the player dies.
        moves_on_death: bool = false, S2 = true;
    }
}

rule_group! {
    Rings {
        /// Whether placed rings take object slots.
        kept_as: RingStore = RingStore::Objects, S2 = RingStore::Field;
        /// The rings of a line take the slots after the first one's, not the lowest free ones.
        fill_later_slots: bool = false, CD = true;
        /// A ring that is on screen stays when the rest of its line is unloaded.
        stay_while_seen: bool = false, CD = true;
    }
}

rule_group! {
    Objects {
        /// The number of the first slot of the pool.
        first_slot: u8 = 32, S2 = 16, S3 = 4;
        /// How many slots the pool has, up to 112.
        slots: u8 = 96, S2 = 112, S3 = 90;
        /// What the loader looks at.
        loader: LoaderWindow = LoaderWindow::Columns, S3 = LoaderWindow::Area;
        /// A loader that fills the pool loses count, and then loses, doubles or mixes up objects until the next life. It
        /// bears on a project's or a case's objects, not on a map's.
        miscounts_when_full: bool = true, CD = false;
        /// The loader runs at the start of a frame, not at its end.
        loader_runs_first: bool = false, CD = true;
        /// Objects go on moving after the player has died.
        outlive_player: bool = false, CD = true;
        /// Objects are tested for being on screen before the camera moves, not after.
        seen_before_scrolling: bool = false, CD = true;
        /// What height counts when an object is tested for being on screen.
        on_screen: OnScreen = OnScreen::Margin, CD = OnScreen::OwnHeight, S3 = OnScreen::OwnHeight;
        /// How many hitboxes the player is tested against, from the lowest slot.
        most_hitboxes: u8 = 112, S3 = 63;
        /// Invincibility and speed shoes count down once in this many frames, so they can end that much early.
        power_tick: u8 = 1, S3 = 8;
        /// Hitboxes work only on screen.
        touch_needs_screen: bool = true, S2 = false;
        /// A layer switcher ignores a player who is found 64 pixels or more past it.
        switcher_ignores_leaps: bool = false, S3 = true;
        /// Skidding raises dust, which takes slots.
        skid_dust: bool = false, S2 = true;
    }
}

rule_group! {
    Timing {
        /// Frames after which the runner's skid turns to a walk; 0 for never.
        skid_frames: u8 = 0, S2 = 24, S3 = 16;
        /// Frames after which the flyer's skid turns to a walk; 0 for never.
        flyer_skid_frames: u8 = 32, S3 = 16;
        /// A change of animation ends a push.
        change_ends_push: bool = false, S2 = true;
        /// An upright player walks as soon as he falls. A spring's pose lasts until then, not for 48 frames.
        walks_when_falling: bool = false, CD = true;
        /// The fifth picture of the runner's walk has a crouch's hitbox while he leans back by 45 degrees.
        low_step: bool = false, CD = true;
    }
}

rule_group! {
    Solids {
        /// A level box meets even its rider afresh in each frame. It is a pixel narrower, and its top a pixel lower.
        meets_afresh: bool = false, CD = true;
        /// Walking off an object puts the player in the air at once, not when the ground is next looked for.
        leaving_starts_fall: bool = false, S2 = true;
        /// A player caught under the last 16 pixels of an object is pushed out sideways, not crushed.
        edges_spare: bool = false, S2 = true;
        /// The end of a push leaves a rolling animation as it is, so that it still harms enemies.
        push_end_keeps_roll: bool = false, S2 = true;
        /// The end of a push leaves the animation of a charging spin dash as it is.
        push_end_keeps_spin_dash: bool = false, SK = true;
        /// A level underside meets a curled player as far off as it would a standing one.
        underside_ignores_curl: bool = false, S3 = true;
        /// An underside pushes out and stops any player in the air, not only a rising one, and takes the ground speed.
        underside_stops_all: bool = false, S3 = true;
        /// A player who clips the top 4 pixels of a side meets the top, instead of nothing.
        corners_are_top: bool = false, S3 = true;
        /// A rising player who is inside the top is lifted out of it, though without landing.
        top_lifts_riser: bool = false, S3 = true;
    }
}

rule_group! {
    Score {
        /// Every 50,000 points win a life.
        wins_lives: bool = false, CD = true, S2 = true;
        /// Lives are a signed byte, so dying with 129 or more ends the game.
        signed_lives: bool = false, CD = true;
        /// The screen shows at most 9 lives, though more are kept.
        one_digit_lives: bool = false, CD = true;
    }
}

choice! {
    pub(crate) enum OverTopSpeed {
        /// The speed drops to the top speed at once.
        Cut = "cut",
        Kept = "kept",
    }
}

choice! {
    pub(crate) enum Reach {
        /// 14 pixels.
        Fixed = "fixed",
        /// 4 pixels more than the speed, up to 14.
        BySpeed = "by_speed",
    }
}

choice! {
    pub(crate) enum Slip {
        /// From 45 degrees, the player stops and drops off.
        Drops = "drops",
        /// From 34 degrees the player is pushed downhill, and from 68 drops off with the speed kept.
        Slides = "slides",
    }
}

choice! {
    pub(crate) enum Balance {
        /// As soon as the centre is over the drop.
        FacesEdge = "faces_edge",
        /// The runner turns only at the very brink.
        TurnsAtBrink = "turns_at_brink",
        NeverTurns = "never_turns",
    }
}

choice! {
    pub(crate) enum SpinDashCharge {
        Presses = "presses",
        /// At rest, he cannot jump with down held.
        Time = "time",
    }
}

choice! {
    pub(crate) enum CrouchHitbox {
        AtOnce = "at_once",
        /// After the 6 frames that bending down takes.
        OnceDown = "once_down",
        Never = "never",
    }
}

choice! {
    pub(crate) enum RollBrake {
        /// A quarter of the running brake, so weaker under water.
        Quarter = "quarter",
        /// An eighth of a pixel a frame, wet or dry.
        Fixed = "fixed",
    }
}

choice! {
    pub(crate) enum Uncurl {
        /// By the usual difference in height, even after a jump out of a roll, which has the standing height.
        FixedLift = "fixed_lift",
        /// By whatever keeps the feet in place.
        KeepsFeet = "keeps_feet",
    }
}

choice! {
    pub(crate) enum ExitBoost {
        Always = "always",
        /// Only at up to 4 pixels a frame upwards.
        WhenSlow = "when_slow",
    }
}

choice! {
    pub(crate) enum Drowning {
        /// Alive but helpless.
        Alive = "alive",
        /// Dead, though the objects go on.
        Dead = "dead",
    }
}

choice! {
    pub(crate) enum FallEnd {
        /// The lowest place of the camera.
        Bounds = "bounds",
        Camera = "camera",
    }
}

choice! {
    pub(crate) enum Leftwards {
        /// At any speed. A player left of the view is taken to be far to its right.
        Uncapped = "uncapped",
        Capped = "capped",
        /// It leaps to a player who is left of the view, even past its bounds.
        CappedInView = "capped_in_view",
    }
}

choice! {
    pub(crate) enum RingStore {
        Objects = "objects",
        /// A list of their own, of which those in view can be touched.
        Field = "field",
    }
}

choice! {
    pub(crate) enum LoaderWindow {
        /// Everything near the camera's x.
        Columns = "columns",
        /// What is near the camera both ways. Every object is remembered.
        Area = "area",
    }
}

choice! {
    pub(crate) enum OnScreen {
        /// 32 pixels either way, unless the object asks for its own.
        Margin = "margin",
        OwnHeight = "own_height",
    }
}
