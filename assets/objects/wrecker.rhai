about("An easy boss: a walking harvester that charges, stalls at the side of its arena and tosses bales.");
size(52, 44);
boss(0, -200, 9, -22); // It starts 200 pixels up. Its pilot sits 9 ahead of its middle and 22 above.

const HEIGHT = 44; // of its middle above the floor
const RANGE = 104; // from the arena's centre to where it stops
const AIM_FRAMES = 30; // until it picks a side to land on
const TOSS_FRAMES = 30; // from one bale to the next
const BALE_FLIGHT = 90;

let task = "drop";
let frames = 0; // since the task began

fn begin(task) {
    me.task = task;
    me.frames = 0;
}

fn update() {
    me.frames += 1;
    let task = me.task;
    let frames = me.frames;
    switch task {
        "drop" => drop_in(),
        "rev" => rev(),
        "charge" => charge(),
        "stall" => stall(),
        "toss" => toss_bales(),
    }

    let smoke_frames = if task == "rev" || task == "charge" { 6 } else { 24 };
    if task != "drop" && frames % smoke_frames == 0 {
        me.puff("smoke", -34, -38);
    }
    if me.task != "drop" {
        me.enemy();
    }
    // A hit jams the reel, so that the rebound does not throw the player on to it.
    if me.task == "charge" && !me.stunned {
        me.strike(42, 27, 22, 22);
    }
}

fn drop_in() {
    if me.frames == AIM_FRAMES {
        me.facing = if player.x < me.home_x + RANGE / 2 { -1 } else { 1 };
        me.x = me.home_x - RANGE * me.facing;
        sound("boss_warning");
    } else if me.frames > 70 {
        me.move();
        me.y_speed += 56;
    }
    if me.y >= me.floor - HEIGHT {
        me.y = me.floor - HEIGHT;
        me.y_speed = 0;
        sound("thud");
        begin("rev");
    }
}

fn rev() {
    if me.frames == 1 {
        sound("boss_warning");
    } else if me.frames == 70 {
        sound("boss_lunge");
        begin("charge");
    }
}

fn charge() {
    let top_speed = if me.angry { 832 } else { 640 };
    me.x_speed = min(abs(me.x_speed) + 24, top_speed) * me.facing;
    me.move();
    if me.frames % 9 == 0 {
        me.puff("dust", -20, HEIGHT - 4);
        sound("boss_step");
    }
    if (me.x - me.home_x) * me.facing > RANGE {
        me.x = me.home_x + RANGE * me.facing;
        me.x_speed = 0;
        me.puff("pop", 42, 27);
        sound("thud");
        begin("stall");
    }
}

fn stall() {
    if me.frames == 100 {
        me.turn();
        begin("toss");
    }
}

fn toss_bales() {
    let last = TOSS_FRAMES * if me.angry { 3 } else { 2 };
    if me.frames <= last && me.frames % TOSS_FRAMES == 0 {
        me.lob("bale", -20, -26, player.x, BALE_FLIGHT);
    } else if me.frames >= last + BALE_FLIGHT / 2 {
        begin("rev");
    }
}

fn draw() {
    if me.task == "drop" && me.frames >= AIM_FRAMES {
        for ahead in [-22, 0, 22] {
            let mark = me.sprite("boss_parts", "warning").at(ahead, me.floor - me.y);
            mark.aged(me.frames).flipped(false, false).in_front();
        }
    }
    let winds_up = me.frames % TOSS_FRAMES > TOSS_FRAMES - 10;
    switch if me.beaten { "stall" } else { me.task } {
        "drop" => draw_parts("legs", "reel_still", "steer", 0),
        "rev" => draw_parts("legs_stamp", "reel_spin", "glare", me.frames / 3 % 2),
        "charge" => draw_parts("legs_run", "reel_spin", "glare", me.frames / 3 % 3 - 1),
        "stall" => draw_parts("legs_buckled", "reel_still", "dizzy", 5),
        "toss" => draw_parts("legs", "reel_still", "steer", if winds_up { 3 } else { 0 }),
    }
}

// `sag` is how far the hull has sunk on its legs.
fn draw_parts(legs, reel, mood, sag) {
    let face = if me.beaten { "singed" } else if me.stunned { "ouch" } else if me.gloating { "laugh" } else { mood };
    let hull = if me.beaten { "wrecked" } else if me.flashing { "flash" } else { "hull" };
    me.sprite("wrecker", legs).aged(me.frames);
    me.sprite("magpie", face).at(9, -22 + sag);
    me.sprite("boss_parts", reel).at(42, 27 + min(sag, 1));
    me.sprite("wrecker", hull).at(0, sag);
}
