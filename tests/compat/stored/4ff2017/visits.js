// What the page at 4ff2017 had stored at the end of each visit. See ../../README.md before editing.

/** Three moves by hand with the timer on, and the last of them taken back. */
export const gameInPlay = {
  link: "#board=8,6,7/2,5,4/3,0,1&moves=DRD&at=2",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: true,
      unaided: false,
      time: undefined,
      times: [0, 403, 724],
      parent: undefined,
      elapsed: 5306,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.settings": '{"timer":true,"version":1}',
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1&moves=DRD&at=2","state":{"version":2,"game":{"recorded":0,"played":true,"unaided":false,"times":[0,403,724],"elapsed":5306,"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** Two moves by hand, then Solve, then one move of the solution. */
export const provenSolution = {
  link: "#board=8,6,7/2,5,4/3,0,1&moves=DUD2RU2L2D2RURUL2D2RURUL2D2R2U2L2&at=3",
  state: {
    version: 2,
    game: {
      solution: { from: 2, bounds: [{ at: 2, lowerBound: 31 }], shorter: undefined, begun: true },
      recorded: 0,
      played: true,
      unaided: false,
      time: undefined,
      times: [0, 372],
      parent: undefined,
      elapsed: 2742,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1&moves=DUD2RU2L2D2RURUL2D2RURUL2D2R2U2L2&at=3","state":{"version":2,"game":{"solution":{"from":2,"bounds":[{"at":2,"lowerBound":31}],"begun":true},"recorded":0,"played":true,"unaided":false,"times":[0,372],"elapsed":2742,"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** The best found for a 5x5, followed for two moves. */
export const unprovenSolution = {
  link: "#board=17,1,20,9,16/2,22,19,14,5/15,21,0,3,24/23,18,13,12,7/10,8,6,4,11&goal=blank-first&moves=D2LU3RD2L2DR2ULU2LDRU2LD2RURURD2LURD2RDLULUR2DL3ULD2RU2LURUR2DRULDLDLU2R2D2RULDL2U2RDRDLDLULD2R4&at=2",
  state: {
    version: 2,
    game: {
      solution: { from: 0, bounds: [{ at: 0, lowerBound: 90 }], shorter: undefined, begun: true },
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: 1851,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=17,1,20,9,16/2,22,19,14,5/15,21,0,3,24/23,18,13,12,7/10,8,6,4,11&goal=blank-first&moves=D2LU3RD2L2DR2ULU2LDRU2LD2RURURD2LURD2RDLULUR2DL3ULD2RU2LURUR2DRULDLDLU2R2D2RULDL2U2RDRDLDLULD2R4&at=2","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":0,"lowerBound":90}],"begun":true},"recorded":0,"played":false,"unaided":false,"elapsed":1851,"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** A solution in the fewest taps, followed for one tap. */
export const taps = {
  link: "#board=8,6,7/2,5,4/3,0,1&metric=multi&moves=DRUL2D2R2ULDRU2L2DR2UL2D2R2U2L2&at=1",
  state: {
    version: 2,
    game: {
      solution: { from: 0, bounds: [{ at: 0, lowerBound: 20 }], shorter: undefined, begun: true },
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: 1226,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.settings": '{"metric":"multi","version":1}',
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1&metric=multi&moves=DRUL2D2R2ULDRU2L2DR2UL2D2R2U2L2&at=1","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":0,"lowerBound":20}],"begun":true},"recorded":0,"played":false,"unaided":false,"elapsed":1226,"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** A game finished by hand, with a slip at move 2. */
export const finishedGame = {
  link: "#board=1,2,3/4,5,6/0,7,8&moves=LDUL&at=4",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 4,
      played: true,
      unaided: true,
      time: 3074,
      times: [0, 297, 2793, 3074],
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.results": '{"3x3":{"recent":[{"milliseconds":3074,"moves":4}]},"version":1}',
    "slidepath.settings": '{"timer":true,"version":1}',
    "slidepath.visit": '{"link":"","state":null,"version":1}',
  },
  records: {},
};

/** The review of LDUL, in which another move was tried in place of move 2. */
export const sideLine = {
  link: "#board=1,2,3/4,5,6/0,7,8&moves=LRDUL2&at=3",
  state: {
    version: 2,
    game: {
      solution: {
        from: 0,
        bounds: [
          { at: 2, lowerBound: 2 },
          { at: 3, lowerBound: 3 },
        ],
        shorter: undefined,
        begun: false,
      },
      recorded: 0,
      played: true,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: {
        line: {
          moves: "LDUL",
          at: 1,
          solution: undefined,
          recorded: 4,
          played: false,
          unaided: false,
          time: undefined,
          times: undefined,
          parent: undefined,
        },
        fork: 1,
      },
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=1,2,3/4,5,6/0,7,8&moves=LRDUL2&at=3","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":2,"lowerBound":2},{"at":3,"lowerBound":3}],"begun":false},"recorded":0,"played":true,"unaided":false,"parent":{"line":{"moves":"LDUL","at":1,"recorded":4,"played":false,"unaided":false},"fork":1},"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** A lesson begun after one move. Its first technique was explained, and one more move made. */
export const lesson = {
  link: "#board=5,3,0/1,7,8/4,6,2&moves=R2&at=2",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: true,
      unaided: false,
      time: undefined,
      times: [0, 1744],
      parent: undefined,
      elapsed: 2618,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: { from: 1, drill: undefined },
    },
    draft: undefined,
  },
  local: {
    "slidepath.techniques": '{"walkTheGap":true,"version":1}',
    "slidepath.visit":
      '{"link":"#board=5,3,0/1,7,8/4,6,2&moves=R2&at=2","state":{"version":2,"game":{"recorded":0,"played":true,"unaided":false,"times":[0,1744],"elapsed":2618,"random":false,"shuffled":false,"lesson":{"from":1}}},"version":1}',
  },
  records: {},
};

/** The drill for the final turn, with its explanation read. */
export const drill = {
  link: "#board=1,2,3/4,0,8/7,6,5",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: true,
      shuffled: false,
      lesson: { from: 0, drill: "finalTurn" },
    },
    draft: undefined,
  },
  local: {
    "slidepath.techniques": '{"finalTurn":true,"version":1}',
    "slidepath.visit":
      '{"link":"#board=1,2,3/4,0,8/7,6,5","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":false,"random":true,"shuffled":false,"lesson":{"from":0,"drill":"finalTurn"}}},"version":1}',
  },
  records: {},
};

/** Four tiles tapped in, over a game of one move. */
export const tappedDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1&moves=D&at=1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 1,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: {
      board: {
        width: 3,
        height: 3,
        text: "",
        cells: [4, 1, 3, 7, null, null, null, null, null],
        cursor: 4,
        typed: "",
        reading: undefined,
      },
      goal: {
        width: 3,
        height: 3,
        cells: [1, 2, 3, 4, 5, 6, 7, 8, 0],
        cursor: undefined,
        typed: "",
        text: "",
      },
      goalOrigin: "preferred",
      goalsSetAside: [],
      step: "board",
      correcting: false,
      picture: undefined,
    },
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1&moves=D&at=1","state":{"version":2,"game":{"recorded":1,"played":false,"unaided":false,"random":false,"shuffled":false},"draft":{"board":{"width":3,"height":3,"text":"","cells":[4,1,3,7,null,null,null,null,null],"cursor":4,"typed":""},"goal":{"width":3,"height":3,"cells":[1,2,3,4,5,6,7,8,0],"typed":"","text":""},"goalOrigin":"preferred","goalsSetAside":[],"step":"board","correcting":false}},"version":1}',
  },
  records: {},
};

/** A pasted text with a labelled goal. */
export const pastedDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: true,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: {
      board: {
        width: 3,
        height: 3,
        cells: [2, 8, 3, 1, 0, 4, 7, 6, 5],
        cursor: undefined,
        typed: "",
        text: "Start:\n2 8 3\n1 0 4\n7 6 5\nGoal:\n1 2 3\n8 0 4\n7 6 5",
        fromText: true,
        reading: {
          kind: "read",
          boards: [
            {
              board: { width: 3, height: 3, tiles: [2, 8, 3, 1, 0, 4, 7, 6, 5] },
              game: {
                start: { width: 3, height: 3, tiles: [2, 8, 3, 1, 0, 4, 7, 6, 5] },
                goal: { width: 3, height: 3, tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
                moves: "",
                at: 0,
                metric: "single",
              },
              warning: undefined,
            },
          ],
          count: 1,
          picked: 0,
          withMoves: undefined,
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
      goalOrigin: "puzzle",
      goalsSetAside: [],
      step: "board",
      correcting: false,
      picture: undefined,
    },
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":true,"random":false,"shuffled":false},"draft":{"board":{"width":3,"height":3,"cells":[2,8,3,1,0,4,7,6,5],"typed":"","text":"Start:\\n2 8 3\\n1 0 4\\n7 6 5\\nGoal:\\n1 2 3\\n8 0 4\\n7 6 5","fromText":true,"reading":{"kind":"read","boards":[{"board":{"width":3,"height":3,"tiles":[2,8,3,1,0,4,7,6,5]},"game":{"start":{"width":3,"height":3,"tiles":[2,8,3,1,0,4,7,6,5]},"goal":{"width":3,"height":3,"tiles":[1,2,3,8,0,4,7,6,5]},"moves":"","at":0,"metric":"single"}}],"count":1,"picked":0}},"goal":{"width":3,"height":3,"cells":[1,2,3,8,0,4,7,6,5],"typed":"","text":""},"goalOrigin":"puzzle","goalsSetAside":[],"step":"board","correcting":false}},"version":1}',
  },
  records: {},
};

/** A pasted link, with its goal, its moves and its metric. */
export const pastedLinkDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: true,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: {
      board: {
        width: 3,
        height: 3,
        cells: [2, 8, 3, 1, 0, 4, 7, 6, 5],
        cursor: undefined,
        typed: "",
        text: "https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1&metric=multi",
        fromText: true,
        reading: {
          kind: "read",
          boards: [
            {
              board: { width: 3, height: 3, tiles: [2, 8, 3, 1, 0, 4, 7, 6, 5] },
              game: {
                start: { width: 3, height: 3, tiles: [2, 8, 3, 1, 0, 4, 7, 6, 5] },
                goal: { width: 3, height: 3, tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
                moves: "DRUL",
                at: 1,
                metric: "multi",
              },
              warning: undefined,
            },
          ],
          count: 1,
          picked: 0,
          withMoves: undefined,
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
      goalOrigin: "puzzle",
      goalsSetAside: [],
      step: "board",
      correcting: false,
      picture: undefined,
    },
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":true,"random":false,"shuffled":false},"draft":{"board":{"width":3,"height":3,"cells":[2,8,3,1,0,4,7,6,5],"typed":"","text":"https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1&metric=multi","fromText":true,"reading":{"kind":"read","boards":[{"board":{"width":3,"height":3,"tiles":[2,8,3,1,0,4,7,6,5]},"game":{"start":{"width":3,"height":3,"tiles":[2,8,3,1,0,4,7,6,5]},"goal":{"width":3,"height":3,"tiles":[1,2,3,8,0,4,7,6,5]},"moves":"DRUL","at":1,"metric":"multi"}}],"count":1,"picked":0}},"goal":{"width":3,"height":3,"cells":[1,2,3,8,0,4,7,6,5],"typed":"","text":""},"goalOrigin":"puzzle","goalsSetAside":[],"step":"board","correcting":false}},"version":1}',
  },
  records: {},
};

/** A screenshot read as 4 1 3/7 2 6/5 8 0 with its finished picture. The user then swapped 1 with 2, and 3 with 6. */
export const pictureDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: true,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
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
      goalOrigin: "preferred",
      goalsSetAside: [],
      step: "picture",
      correcting: false,
      picture: {
        kind: "pieces",
        source: {
          scrambled: "1/source/1798685620345.506413",
          finished: "1/source/1798685620387.111901",
          adjusted: false,
          grid: {
            origin: "found",
            placement: { corners: [20, 30, 144, 30, 144, 154, 20, 154], width: 3, height: 3 },
          },
          corrections: {
            placement: { corners: [20, 30, 144, 30, 144, 154, 20, 154], width: 3, height: 3 },
            homes: [null, 1, 5, null, 0, 2, null, null, null],
            blank: undefined,
          },
        },
        arrangement: { homes: [3, 1, 5, 6, 0, 2, 4, 7, 8], blank: 8, doubtful: [] },
        doubts: [],
        remembered: false,
        copied: false,
      },
      sizeChosen: undefined,
      pictureSetAside: undefined,
    },
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":true,"random":false,"shuffled":false},"draft":{"board":{"width":3,"height":3,"cells":[null,null,null,null,null,null,null,null,null],"cursor":0,"typed":"","text":""},"goal":{"width":3,"height":3,"cells":[1,2,3,4,5,6,7,8,0],"typed":"","text":""},"goalOrigin":"preferred","goalsSetAside":[],"step":"picture","correcting":false,"picture":{"kind":"pieces","source":{"scrambled":"1/source/1798685620345.506413","finished":"1/source/1798685620387.111901","adjusted":false,"grid":{"origin":"found","placement":{"corners":[20,30,144,30,144,154,20,154],"width":3,"height":3}},"corrections":{"placement":{"corners":[20,30,144,30,144,154,20,154],"width":3,"height":3},"homes":[null,1,5,null,0,2,null,null,null]}},"arrangement":{"homes":[3,1,5,6,0,2,4,7,8],"blank":8,"doubtful":[]},"doubts":[],"remembered":false,"copied":false}}},"version":1}',
  },
  records: {
    "1/finished/1798685621386.862053": {
      blob: { type: "image/png", file: "finished.png" },
      width: 120,
      height: 120,
    },
    "1/source/1798685620345.506413": {
      blob: { type: "image/png", file: "scrambled.png" },
      width: 164,
      height: 184,
    },
    "1/source/1798685620387.111901": {
      blob: { type: "image/png", file: "finished.png" },
      width: 120,
      height: 120,
    },
  },
};

/** The same reading without the swaps, accepted, solved and followed for one move. */
export const pieces = {
  link: "#board=4,1,3/7,2,6/5,8,0&moves=R2D2LU2L&at=1",
  state: {
    version: 2,
    game: {
      solution: { from: 0, bounds: [{ at: 0, lowerBound: 8 }], shorter: undefined, begun: true },
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: 1224,
      photo: "1/pieces/1798685631294.099331",
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=4,1,3/7,2,6/5,8,0&moves=R2D2LU2L&at=1","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":0,"lowerBound":8}],"begun":true},"recorded":0,"played":false,"unaided":false,"elapsed":1224,"photo":"1/pieces/1798685631294.099331","random":false,"shuffled":false}},"version":1}',
  },
  records: {
    "1/finished/1798685629746.350930": {
      blob: { type: "image/png", file: "finished.png" },
      width: 120,
      height: 120,
    },
    "1/pieces/1798685631294.099331": {
      blob: { type: "image/jpeg", file: "4ff2017/pieces-cb0726.jpg" },
      width: 960,
      height: 960,
      goal: { width: 3, height: 3, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 0] },
      reading: {
        kind: "pieces",
        source: {
          scrambled: "1/source/1798685628744.876253",
          finished: "1/source/1798685628758.969237",
          adjusted: false,
          grid: {
            origin: "found",
            placement: { corners: [20, 30, 144, 30, 144, 154, 20, 154], width: 3, height: 3 },
          },
        },
        arrangement: {
          homes: [3, 0, 2, 6, 1, 5, 4, 7, 8],
          blank: 8,
          doubtful: [],
          exchanged: undefined,
        },
        doubts: [],
        remembered: false,
        copied: false,
      },
    },
    "1/source/1798685628744.876253": {
      blob: { type: "image/png", file: "scrambled.png" },
      width: 164,
      height: 184,
    },
    "1/source/1798685628758.969237": {
      blob: { type: "image/png", file: "finished.png" },
      width: 120,
      height: 120,
    },
  },
};

/** A screenshot of the numbers 4 1 3/7 2 6/5 8 0, with 1 and 2 blotted out and in doubt. */
export const numbersDraft = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: true,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: {
      board: {
        width: 3,
        height: 3,
        cells: [4, 1, 3, 7, 2, 6, 5, 8, 0],
        cursor: undefined,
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
      goalOrigin: "preferred",
      goalsSetAside: [],
      step: "board",
      correcting: false,
      picture: {
        kind: "numbers",
        source: {
          scrambled: "1/source/1798685635904.478002",
          finished: undefined,
          adjusted: false,
          grid: {
            origin: "found",
            placement: {
              corners: [
                15.191521644592285, 16.62808609008789, 203.67913818359375, 16.727956771850586,
                205.4247283935547, 206.44515991210938, 15.191740036010742, 205.935791015625,
              ],
              width: 3,
              height: 3,
            },
          },
        },
        placement: {
          corners: [
            15.191521644592285, 16.62808609008789, 203.67913818359375, 16.727956771850586,
            205.4247283935547, 206.44515991210938, 15.191740036010742, 205.935791015625,
          ],
          width: 3,
          height: 3,
        },
        tiles: [4, 1, 3, 7, 2, 6, 5, 8, 0],
        doubts: ["tiles"],
        doubtful: [1, 4, 8],
      },
      sizeChosen: undefined,
      pictureSetAside: undefined,
    },
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":true,"random":false,"shuffled":false},"draft":{"board":{"width":3,"height":3,"cells":[4,1,3,7,2,6,5,8,0],"typed":"","text":""},"goal":{"width":3,"height":3,"cells":[1,2,3,4,5,6,7,8,0],"typed":"","text":""},"goalOrigin":"preferred","goalsSetAside":[],"step":"board","correcting":false,"picture":{"kind":"numbers","source":{"scrambled":"1/source/1798685635904.478002","adjusted":false,"grid":{"origin":"found","placement":{"corners":[15.191521644592285,16.62808609008789,203.67913818359375,16.727956771850586,205.4247283935547,206.44515991210938,15.191740036010742,205.935791015625],"width":3,"height":3}}},"placement":{"corners":[15.191521644592285,16.62808609008789,203.67913818359375,16.727956771850586,205.4247283935547,206.44515991210938,15.191740036010742,205.935791015625],"width":3,"height":3},"tiles":[4,1,3,7,2,6,5,8,0],"doubts":["tiles"],"doubtful":[1,4,8]}}},"version":1}',
  },
  records: {
    "1/source/1798685635904.478002": {
      blob: { type: "image/png", file: "4ff2017/source-96758e.png" },
      width: 220,
      height: 220,
    },
  },
};

/** The same screenshot without the blots, read, solved and followed for one move. */
export const numbers = {
  link: "#board=4,1,3/7,2,6/5,8,0&moves=R2D2LU2L&at=1",
  state: {
    version: 2,
    game: {
      solution: { from: 0, bounds: [{ at: 0, lowerBound: 8 }], shorter: undefined, begun: true },
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: 1267,
      photo: undefined,
      reading: {
        kind: "numbers",
        source: {
          scrambled: "1/source/1798685639885.856094",
          finished: undefined,
          adjusted: false,
          grid: {
            origin: "found",
            placement: {
              corners: [
                14.692787170410156, 16.08489990234375, 204.11383056640625, 16.551048278808594,
                204.09014892578125, 205.16073608398438, 15.452492713928223, 205.63858032226562,
              ],
              width: 3,
              height: 3,
            },
          },
        },
        placement: {
          corners: [
            14.692787170410156, 16.08489990234375, 204.11383056640625, 16.551048278808594,
            204.09014892578125, 205.16073608398438, 15.452492713928223, 205.63858032226562,
          ],
          width: 3,
          height: 3,
        },
        tiles: [4, 1, 3, 7, 2, 6, 5, 8, 0],
        doubts: [],
        doubtful: [],
      },
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.visit":
      '{"link":"#board=4,1,3/7,2,6/5,8,0&moves=R2D2LU2L&at=1","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":0,"lowerBound":8}],"begun":true},"recorded":0,"played":false,"unaided":false,"elapsed":1267,"reading":{"kind":"numbers","source":{"scrambled":"1/source/1798685639885.856094","adjusted":false,"grid":{"origin":"found","placement":{"corners":[14.692787170410156,16.08489990234375,204.11383056640625,16.551048278808594,204.09014892578125,205.16073608398438,15.452492713928223,205.63858032226562],"width":3,"height":3}}},"placement":{"corners":[14.692787170410156,16.08489990234375,204.11383056640625,16.551048278808594,204.09014892578125,205.16073608398438,15.452492713928223,205.63858032226562],"width":3,"height":3},"tiles":[4,1,3,7,2,6,5,8,0],"doubts":[],"doubtful":[]},"random":false,"shuffled":false}},"version":1}',
  },
  records: {
    "1/source/1798685639885.856094": {
      blob: { type: "image/png", file: "4ff2017/source-768176.png" },
      width: 220,
      height: 220,
    },
  },
};

/** A photo on the tiles, with their numbers hidden. */
export const photo = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: true,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.settings": '{"photo":"1/photo/1798685644396.902105","version":1,"numbers":false}',
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":true,"random":false,"shuffled":false}},"version":1}',
  },
  records: {
    "1/photo/1798685644396.902105": {
      blob: { type: "image/jpeg", file: "photo.jpg" },
      width: 120,
      height: 120,
    },
  },
};

/** 4x3, the spiral goal, the fewest taps, four times the usual speed, and the timer and the read-out on. */
export const preferences = {
  link: "#board=2,3,10,4/8,1,0,7/6,11,9,5&goal=spiral&metric=multi&moves=UR2DL2DR2UL2UR2DL3URD",
  state: {
    version: 2,
    game: {
      solution: { from: 0, bounds: [{ at: 0, lowerBound: 15 }], shorter: undefined },
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: true,
      shuffled: true,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.settings":
      '{"size":{"width":4,"height":3},"version":1,"goal":"spiral","ownGoals":[],"timer":true,"readOut":true,"metric":"multi","speed":4}',
    "slidepath.visit":
      '{"link":"#board=2,3,10,4/8,1,0,7/6,11,9,5&goal=spiral&metric=multi&moves=UR2DL2DR2UL2UR2DL3URD","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":0,"lowerBound":15}]},"recorded":0,"played":false,"unaided":false,"random":true,"shuffled":true}},"version":1}',
  },
  records: {},
};

/** A 3x3 entered with a goal of the user's own, 8 7 6/5 4 3/2 1 0. */
export const ownGoal = {
  link: "#board=8,7,6/5,4,3/0,2,1&goal=8,7,6/5,4,3/2,1,0&moves=L2",
  state: {
    version: 2,
    game: {
      solution: { from: 0, bounds: [{ at: 0, lowerBound: 2 }], shorter: undefined },
      recorded: 0,
      played: false,
      unaided: false,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.settings":
      '{"ownGoals":[{"width":3,"height":3,"tiles":[8,7,6,5,4,3,2,1,0]}],"version":1}',
    "slidepath.visit":
      '{"link":"#board=8,7,6/5,4,3/0,2,1&goal=8,7,6/5,4,3/2,1,0&moves=L2","state":{"version":2,"game":{"solution":{"from":0,"bounds":[{"at":0,"lowerBound":2}]},"recorded":0,"played":false,"unaided":false,"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** Chinese, chosen in an English browser. */
export const chinese = {
  link: "#board=8,6,7/2,5,4/3,0,1",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 0,
      played: false,
      unaided: true,
      time: undefined,
      times: undefined,
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: false,
      shuffled: false,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.settings": '{"language":"zh","version":1}',
    "slidepath.visit":
      '{"link":"#board=8,6,7/2,5,4/3,0,1","state":{"version":2,"game":{"recorded":0,"played":false,"unaided":true,"random":false,"shuffled":false}},"version":1}',
  },
  records: {},
};

/** Two shuffles solved by hand. */
export const results = {
  link: "#board=1,3,6/8,5,0/2,4,7&moves=R2UL2DR2UL2D2RU2L&at=17",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 17,
      played: true,
      unaided: true,
      time: 4052,
      times: [
        0, 240, 491, 740, 995, 1240, 1481, 1741, 1989, 2246, 2483, 2755, 3016, 3287, 3529, 3798,
        4052,
      ],
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: true,
      shuffled: true,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.results":
      '{"3x3":{"fastest":{"milliseconds":4052,"moves":17},"shortest":{"milliseconds":4052,"moves":17},"recent":[{"milliseconds":4052,"moves":17},{"milliseconds":5729,"moves":24}]},"version":1}',
    "slidepath.visit": '{"link":"","state":null,"version":1}',
  },
  records: {},
};

/** One shuffle solved by hand. Trying the better move in its review and going back then stored a game of no moves. */
export const impossibleResult = {
  link: "#board=6,1,3/8,7,4/2,0,5&moves=LDR2UL2DR2DLURUL2DR2UL2",
  state: {
    version: 2,
    game: {
      solution: undefined,
      recorded: 23,
      played: true,
      unaided: true,
      time: 5402,
      times: [
        0, 269, 516, 761, 1001, 1239, 1497, 1739, 1973, 2219, 2488, 2699, 2973, 3235, 3466, 3699,
        3936, 4170, 4403, 4658, 4917, 5158, 5402,
      ],
      parent: undefined,
      elapsed: undefined,
      photo: undefined,
      reading: undefined,
      random: true,
      shuffled: true,
      lesson: undefined,
    },
    draft: undefined,
  },
  local: {
    "slidepath.results":
      '{"3x3":{"fastest":{"milliseconds":5402,"moves":23},"shortest":{"milliseconds":5402,"moves":0},"recent":[{"milliseconds":5402,"moves":0},{"milliseconds":5402,"moves":23}]},"version":1}',
    "slidepath.visit":
      '{"link":"#board=6,1,3/8,7,4/2,0,5&moves=LDR2UL2DR2DLURUL2DR2UL2","state":{"version":2,"game":{"recorded":23,"played":true,"unaided":true,"time":5402,"times":[0,269,516,761,1001,1239,1497,1739,1973,2219,2488,2699,2973,3235,3466,3699,3936,4170,4403,4658,4917,5158,5402],"random":true,"shuffled":true}},"version":1}',
  },
  records: {},
};
