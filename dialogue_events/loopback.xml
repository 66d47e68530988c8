<?xml version="1.0" encoding="UTF-8"?>
<!-- Two things would slow every start and restart on loopback.
     A new node may find an older one only at that one's next announcement, by default 3 s later.
     And nodes that meet tell of all their topics at once, which overflows a socket's usual buffer.
     The kernel grants as much of this one as net.core.rmem_max allows. -->
<profiles xmlns="http://www.eprosima.com">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>roomy_udp</transport_id>
      <type>UDPv4</type>
      <receiveBufferSize>4194304</receiveBufferSize>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="nao_dialogue" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>roomy_udp</transport_id></userTransports>
      <builtin>
        <discovery_config>
          <leaseAnnouncement><sec>0</sec><nanosec>400000000</nanosec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
</profiles>
