-- From now on, rows that give this event are rolled again.
local once = {}

function once:run()
  game:replace(self.id)
end

return once
