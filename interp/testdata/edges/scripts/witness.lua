local witness = {}

for _, hook in ipairs({ "outing_end", "encounter_start", "arrive" }) do
  witness[hook] = function()
    game:say("Heard " .. hook)
  end
end

function witness:before_roll(roll)
  roll:add(10, self.name)
end

return witness
