// Friendly names for the settings. One that is missing here still appears, under "Other".

export const GROUPS = {
  "The game": {
    timer: "Seconds to think",
    slices: "Slices each",
    joker_spent: "A joker is spent",
    child_jokers: "A child's jokers",
    bots: "Bots",
    bot_strength: "Bots' strength",
  },
  Sound: { volume: "Volume", quiet: "Quiet mode", teach: "Explain the first round" },
  Words: { spelling: "Spelling", added_words: "Added words", banned_words: "Banned words" },
  "Wi-Fi on the big screen": { wifi_name: "Network name", wifi_password: "Password" },
  Dice: {
    dice_count: "Number of dice",
    own_dice: "The console rolls",
    dice_set: "Dice set",
    dice_faces: "Your own dice",
  },
  Hardware: {
    tray: "The camera's tray",
    camera_height: "The camera's height",
    mains: "Mains frequency",
    has_pads: "The box has pads",
    brightness: "Brightness",
    max_amps: "Current limit, in amps",
    ring_counts: "LEDs in each ring",
    ring_order: "Order of the rings",
    ring_direction: "Direction of a ring",
    ring_start_degrees: "First LED, in degrees",
    sound_card: "Sound card",
  },
};

/** In place of descriptions that speak of the settings file's syntax. */
export const HELP = {
  dice_faces: "Or type your own set: one die on a line, with ? for a blank face.",
  tray: "Left, top, right and bottom, from 0 to 1. The Camera page finds it for you.",
};

export const EXAMPLES = {
  added_words: "spuddle, mardy",
  banned_words: "qi, za",
  dice_faces: "A A E E G N\nH I M N U Qu",
};

export const CHOICES = { "": "Any", uk: "UK", us: "US", "q-less": "Q-Less", "first-game": "In the first game" };

export const spoken = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
