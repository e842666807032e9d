-- One hero may take a contest. Winning plays params.win, and the loser undergoes params.lose.
local contest = import("contest")
local challenge = {}

function challenge:run()
  local params = self.params
  local hero, won = contest.hold(params, params.risk)
  if won then
    game:play(params.win)
  elseif hero then
    hero:undergo(params.lose)
  end
end

return challenge
