-- The bridge sets the party down in params.to, inside params.town if there is one.
local bifrost = {}

function bifrost:run()
  game:move(self.params.to)
  if self.params.town then
    game:next(self.params.town)
  end
end

return bifrost
