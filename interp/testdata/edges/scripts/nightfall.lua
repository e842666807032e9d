return { run = function() game:start_phase("dusk") end }
