// What the page at 7cb3937 had stored at the end of each visit. See ../README.md before editing.

/** 4x3, the spiral goal, four times the usual speed, and three switches turned on. */
export const preferences = {
  link: "#board=7,6,4,0/5,3,9,2/8,11,10,1&goal=spiral&moves=R3UL2DR2ULUL2DRDRU2LD2RU2L2DRUR2DLDRUL2DRUL",
  state: {
    version: 1,
    solutionFrom: 0,
    lowerBound: 44,
    draft: undefined,
    lap: undefined,
    photo: undefined,
  },
  settings:
    '{"size":{"width":4,"height":3},"version":1,"goal":"spiral","joinRuns":true,"readOut":true,"timer":true,"speed":4}',
  records: {},
};

/** Chinese, chosen in an English browser. */
export const chinese = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: null,
  settings: '{"language":"zh","version":1}',
  records: {},
};

/** One move by hand, then Solve, then all but three moves of the solution. */
export const provenSolution = {
  link: "#board=8,6,7/2,5,4/3,0,1&moves=D2RU2L2D2RURUL2D2RURUL2D2R2U2L2&at=28",
  state: {
    version: 1,
    solutionFrom: 1,
    lowerBound: 30,
    draft: undefined,
    lap: { began: 1798224808306 },
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** The best found for a 5x5, followed for two moves. */
export const unprovenSolution = {
  link: "#board=17,1,20,9,16/2,22,19,14,5/15,21,0,3,24/23,18,13,12,7/10,8,6,4,11&goal=blank-first&moves=D2LU3RDLULDRU2LD2RURURDRDLDRDLUL3DR2ULULD2RU2LURUR2D3LU2RDL2U2R2DRD2LU2RULD2RULDL2U2RDRDLDLULD2R4&at=2",
  state: {
    version: 1,
    solutionFrom: 0,
    lowerBound: 88,
    draft: undefined,
    lap: { began: 1798224813182 },
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** A game finished by hand in 83 seconds. */
export const timedGame = {
  link: "#board=1,2,3/4,5,6/0,7,8&moves=L2&at=2",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: undefined,
    lap: { began: 1798224816151, ended: 1798224899151 },
    photo: undefined,
  },
  settings: '{"timer":true,"version":1}',
  records: {},
};

/** Four tiles tapped in. */
export const tappedDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: {
      board: {
        width: 3,
        height: 3,
        text: "",
        cells: [4, 1, 3, 7, null, null, null, null, null],
        cursor: 4,
        typed: "",
      },
      goal: {
        width: 3,
        height: 3,
        cells: [1, 2, 3, 4, 5, 6, 7, 8, 0],
        cursor: undefined,
        typed: "",
        text: "",
      },
      goalName: "blank-last",
      step: "board",
      correcting: false,
    },
    lap: undefined,
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** A goal entered by hand, and six tiles of the board. */
export const draftWithGoal = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: {
      board: {
        width: 3,
        height: 3,
        text: "",
        cells: [8, 7, 6, 5, 4, 3, null, null, null],
        cursor: 6,
        typed: "",
      },
      goal: {
        width: 3,
        height: 3,
        text: "",
        cells: [8, 7, 6, 5, 4, 3, 2, 1, 0],
        cursor: undefined,
        typed: "",
      },
      goalName: "blank-last",
      step: "board",
      correcting: false,
      picture: undefined,
    },
    lap: undefined,
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** A pasted 4x2 board. */
export const pastedDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: {
      board: {
        width: 4,
        height: 2,
        cells: [1, 2, 3, 4, 5, 0, 6, 7],
        cursor: undefined,
        typed: "",
        text: "[[1, 2, 3, 4],\n [5, 0, 6, 7]]",
        fromText: true,
        reading: { kind: "read", others: 0, game: undefined },
      },
      goal: {
        width: 4,
        height: 2,
        cells: [1, 2, 3, 4, 5, 6, 7, 0],
        cursor: undefined,
        typed: "",
        text: "",
      },
      goalName: "blank-last",
      step: "board",
      correcting: false,
    },
    lap: undefined,
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** A pasted link, with its goal and moves. */
export const pastedLinkDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: {
      board: {
        width: 3,
        height: 3,
        cells: [2, 8, 3, 1, 0, 4, 7, 6, 5],
        cursor: undefined,
        typed: "",
        text: "#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1",
        fromText: true,
        reading: {
          kind: "read",
          others: 0,
          game: {
            start: { width: 3, height: 3, tiles: [2, 8, 3, 1, 0, 4, 7, 6, 5] },
            goal: { width: 3, height: 3, tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
            moves: "DRUL",
            at: 1,
          },
        },
      },
      goal: {
        width: 3,
        height: 3,
        cells: [1, 2, 3, 8, 0, 4, 7, 6, 5],
        cursor: undefined,
        typed: "",
        text: "",
      },
      goalName: "blank-last",
      step: "board",
      correcting: false,
    },
    lap: undefined,
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** Pasted tiles that fit two shapes. */
export const shapelessDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: {
      board: {
        width: 3,
        height: 3,
        cells: [null, null, null, null, null, null, null, null, null],
        cursor: 0,
        typed: "",
        text: "1 2 3 4 0 5",
        reading: {
          kind: "shapeless",
          sizes: [
            { width: 3, height: 2 },
            { width: 2, height: 3 },
          ],
          bytes: new Uint8Array([49, 32, 50, 32, 51, 32, 52, 32, 48, 32, 53]),
        },
      },
      goal: {
        width: 3,
        height: 3,
        cells: [1, 2, 3, 4, 5, 6, 7, 8, 0],
        cursor: undefined,
        typed: "",
        text: "",
      },
      goalName: "blank-last",
      step: "board",
      correcting: false,
    },
    lap: undefined,
    photo: undefined,
  },
  settings: null,
  records: {},
};

/** A photo on the tiles, with their numbers hidden. */
export const photo = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: undefined,
    lap: undefined,
    photo: "1/photo/1798224832613.498341",
  },
  settings: '{"photo":"1/photo/1798224832613.498341","version":1,"numbers":false}',
  records: {
    "1/photo/1798224832613.498341": {
      blob: { type: "image/jpeg", file: "photo.jpg" },
      width: 120,
      height: 120,
      goal: undefined,
    },
  },
};

/**
 * A screenshot read as 4 1 3/7 2 6/5 8 0 with its finished picture.
 * The user then swapped 1 with 2, and 3 with 6.
 */
export const pictureDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: {
      board: {
        width: 3,
        height: 3,
        cells: [null, null, null, null, null, null, null, null, null],
        cursor: 0,
        typed: "",
        text: "",
      },
      goal: {
        width: 3,
        height: 3,
        cells: [1, 2, 3, 4, 5, 6, 7, 8, 0],
        cursor: undefined,
        typed: "",
        text: "",
      },
      goalName: "blank-last",
      step: "picture",
      correcting: false,
      picture: {
        scrambled: "1/source/1798224836798.778913",
        finished: "1/source/1798224838542.308042",
        placement: { corners: [20, 30, 144, 30, 144, 154, 20, 154], width: 3, height: 3 },
        guessed: false,
        arrangement: { homes: [3, 1, 5, 6, 0, 2, 4, 7, 8], blank: 8, doubtful: [], fits: true },
        failure: undefined,
      },
      sizeChosen: undefined,
    },
    lap: undefined,
    photo: undefined,
  },
  settings: null,
  records: {
    "1/source/1798224836798.778913": {
      blob: { type: "image/png", file: "scrambled.png" },
      width: 164,
      height: 184,
      goal: undefined,
    },
    "1/source/1798224838542.308042": {
      blob: { type: "image/png", file: "finished.png" },
      width: 120,
      height: 120,
      goal: undefined,
    },
  },
};

/** The same reading without the swaps, accepted and played on its own pieces. */
export const pieces = {
  link: "#board=4,1,3/7,2,6/5,8,0",
  state: {
    version: 1,
    solutionFrom: undefined,
    lowerBound: undefined,
    draft: undefined,
    lap: undefined,
    photo: "1/pieces/1798224842695.707862",
  },
  settings: null,
  records: {
    "1/pieces/1798224842695.707862": {
      blob: { type: "image/jpeg", file: "pieces.jpg" },
      width: 960,
      height: 960,
      goal: { width: 3, height: 3, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 0] },
    },
    "1/source/1798224836798.778913": {
      blob: { type: "image/png", file: "scrambled.png" },
      width: 164,
      height: 184,
      goal: undefined,
    },
    "1/source/1798224838542.308042": {
      blob: { type: "image/png", file: "finished.png" },
      width: 120,
      height: 120,
      goal: undefined,
    },
  },
};
